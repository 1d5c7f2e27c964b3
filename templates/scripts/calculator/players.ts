import type { Player, Side } from "../game/shapes_gen.ts";
import { isOpened, textInput, tick } from "../lib/fields.ts";
import { asText } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { armyForm, hasArmies } from "./armies.ts";
import { type Entries, lookOf, part, playerOf, put, type } from "./entries.ts";
import { foldOf } from "./refusals.ts";

/** Who plays, and whether in teams, where the scenario leaves the choice. */
export function seats(entries: Entries): Child {
  const { sides, fewest_sides: fewest, teams_optional: mayTeamUp, teams = [] } = entries.sheet;
  if (!fewest && !mayTeamUp) return undefined;
  const seat = ({ id, label }: Side): View => {
    const player = playerOf(entries, id);
    const disabled = entries.position.locked?.includes(`absent.${id}`);
    const turn = (plays: boolean): void => put(entries, `absent.${id}`, plays ? null : true);
    return tick(player?.name ?? say(label), entries.get(`absent.${id}`) !== true, turn, { "data-plays": id, disabled });
  };
  const present = teams.map((team) => team.sides.flatMap((id) => playerOf(entries, id)?.name ?? []));
  const members = present.map((names) => names.join(" + ") || t("personne", "nobody"));
  const inTeams = `${t("En équipes", "In teams")} (${members.join(t(" contre ", " against "))})`;
  return el(
    "fieldset",
    { class: "fact seats", "data-path": "absent" },
    el("legend", {}, t("Camps en jeu", "Sides in play")),
    Boolean(fewest) && sides.map(seat),
    entries.position.can_team_up &&
      tick(inTeams, entries.get("teams") === true, (on) => put(entries, "teams", on || null), { name: "teams" }),
    entries.refusals.take(entries, "absent"),
    entries.refusals.take(entries, "teams"),
  );
}

export function playersFold(entries: Entries, gameID: string): Child {
  const { sheet } = entries;
  const army = hasArmies(sheet) && sheet.army;
  const playerForm = (player: Player): View => {
    const [path, label] = [`names.${player.id}`, say(sheet.sides.find(({ id }) => id === player.id)?.label ?? {})];
    const rename = (typed: string): void => type(entries, path, typed.trim() ? typed : null);
    const name = textInput(asText(entries.get(path)), rename, { name: path, maxlength: 60, placeholder: t("Nom", "Name") });
    return el(
      "div",
      { class: `player ${lookOf(player)}`, key: player.id },
      el("label", { class: "owner" }, label, name),
      entries.refusals.take(entries, path),
      army && armyForm(entries, army, player, label, gameID),
    );
  };
  const title = army ? t("Joueurs et armées", "Players and armies") : t("Joueurs", "Players");
  const ontoggle = (event: Event): unknown => entries.unfolded.set("players", isOpened(event));
  const draw = (): View => foldOf(entries, title, { ontoggle }, () => entries.players.map(playerForm));
  // While it is open it lists the kept armies, which other tabs change.
  return part(entries, "players", entries.unfolded.get("players") ? Symbol() : [gameID, entries.get("names")], draw);
}
