import { type Game, newGame } from "../game/game.ts";
import { games, gameURL, isBattlePlayed, newSavedGame, type SavedGame } from "../game/games.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow, fieldRow, flagsField, formOf, keyed, numberField, submitButton } from "../lib/fields.ts";
import { warnUnsaved } from "../lib/notices.ts";
import { asList, asText, fingerprint, type Json, type JsonObject, valueAt, withValue } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { battlesOf } from "./campaigns.ts";
import { byID, labelOf } from "./rules.ts";
import type { BattleState, Side } from "./shapes_gen.ts";
import type { Task, View } from "./view.ts";

/** Tells a battle from one that an undo replaced on the same ground. */
function keyOf({ state }: View, { territory, sides }: BattleState): string {
  return [state.day, territory, ...sides.map(({ faction, pa }) => `${faction}:${pa}`)].join(" ");
}

function savedGame(view: View, battle: BattleState): SavedGame | undefined {
  return battlesOf(view.open.saved).find(({ campaign }) => campaign?.battle === keyOf(view, battle));
}

/** A faction keeps its letter and its colour in the calculator. */
function gameFor(view: View, battle: BattleState): Game {
  const { page, sides, survivors, territory, slain, optional_sides: optional } = view.page.battle;
  const absent = sides.filter((_, i) => optional && !battle.sides.some(({ faction }) => faction === i));
  const entries: [string, Json][] = [
    ...battle.sides.flatMap(({ faction, pa }): [string, Json][] => [
      [`names.${sides[faction]}`, view.name(faction)],
      [`facts.${survivors}.${sides[faction]}`, pa],
    ]),
    ...absent.map((side): [string, Json] => [`absent.${side}`, true]),
    [territory, battle.territory],
    ...slain.filter(({ monster }) => view.state.slain.includes(monster)).map(({ set, to }): [string, Json] => [set, to]),
  ];
  const start = newGame(page, { played: false });
  return entries.reduce<Json>((game, [path, value]) => (path ? withValue(game, path, value) : game), start) as Game;
}

function openCalculator(view: View, battle: BattleState): void {
  const start = gameFor(view, battle);
  const territory = byID(view.island.territories, battle.territory)?.label;
  const campaign = { page: view.page.page, id: view.open.saved.id, battle: keyOf(view, battle), start, ...(territory && { territory }) };
  const saved = { ...(savedGame(view, battle) ?? newSavedGame(start)), campaign };
  const isStored = games.put(saved);
  if (isStored) location.assign(gameURL(saved));
  else warnUnsaved(true);
}

const waiting = ({ state }: View): BattleState[] => state.battles.filter(({ played }) => !played);

/** Takes a link to the battles' page to a battle of the day. Reports whether one is waiting. */
export function openWaitingBattle(view: View): boolean {
  const [first, second] = waiting(view);
  const choices = waiting(view).map((battle) => button(view.place(battle.territory), () => openCalculator(view, battle)));
  if (second) openDialog(t("Quelle bataille ?", "Which battle?"), actionRow(...choices));
  else if (first) openCalculator(view, first);
  return first !== undefined;
}

function zonesOf(view: View, { garrison, spare, from }: Side): string {
  return [
    ...(garrison ? [t("Garnison", "Garrison")] : []),
    ...(spare ? [t("une zone d’arrivée inutilisée", "an unused arrival zone")] : []),
    ...from.map((id) => `${t("arrivée par", "arrival from")} ${view.place(id)}`),
  ].join(" + ");
}

/** Gives what the calculator says of a battle, as the form holds it. A game with no entry has no result to bring back. */
function scoredIn(view: View, battle: BattleState, saved: SavedGame | undefined): JsonObject | undefined {
  const summary = saved?.summary;
  if (!summary || summary.stale || summary.outcome === "undecided" || !isBattlePlayed(saved)) return undefined;
  const { sides, survivors } = view.page.battle;
  const factions = battle.sides.map(({ faction }) => faction);
  return {
    first: factions.filter((faction) => summary.leaders.includes(sides[faction] ?? "")),
    survivors: factions.map((faction) => ({ pa: valueAt(saved.game, `facts.${survivors}.${sides[faction]}`) ?? 0 })),
  };
}

function noteOn(saved: SavedGame | undefined, scored: boolean): string {
  if (scored)
    return t(
      "Résultat repris du calculateur. Vérifiez-le, puis cochez les chefs tués.",
      "This is the calculator’s result. Check it, then tick the leaders killed.",
    );
  if (saved && isBattlePlayed(saved))
    return t(
      "Le calculateur attend une correction : il n’a pas de résultat.",
      "The calculator is waiting for a correction: it has no result.",
    );
  return t("Vous pouvez aussi saisir le résultat ici.", "You can also enter the result here.");
}

function battleForm(view: View, battle: BattleState, saved: SavedGame | undefined): HTMLElement {
  const key = keyOf(view, battle);
  const scored = scoredIn(view, battle, saved);
  const basis = fingerprint(scored ?? null);
  const typed = view.open.saved.typed[key] ?? null;
  // What was typed gives way to a later result from the calculator.
  const result = scored && valueAt(typed, "basis") !== basis ? scored : typed;
  const ticked = <T extends Json>(ids: T[], from: Json, path: string): T[] => ids.filter((id) => asList(valueAt(from, path)).includes(id));
  const killedOutright = (name: string): string => labelled(t("Tué net", "Killed Outright"), name);

  const factions = battle.sides.map(({ faction }) => faction);
  const winners = t("Vainqueur, ou camps à égalité", "Winner, or the sides that are tied");
  const first = keyed(
    "first",
    flagsField(factions, (faction) => view.name(faction), ticked(factions, result, "first")),
    winners,
  );
  const tolls = battle.sides.map((side, i) => {
    const { faction, leaders } = side;
    const label = t(`${view.unit} survivants`, `Surviving ${view.unit}`);
    const pa = keyed(
      `survivors.${i}.pa`,
      numberField(label, asText(valueAt(result, `survivors.${i}.pa`))),
      `${view.name(faction)}, ${label}`,
    );
    const killed = flagsField(leaders, (id) => killedOutright(view.leader(faction, id)), ticked(leaders, typed, `survivors.${i}.killed`));
    const about = el("p", { class: "aside" }, `${view.troops(faction, side)} · ${zonesOf(view, side)}`);
    return {
      place: el("fieldset", { class: "fact" }, el("legend", {}, view.owner(faction)), about, fieldRow(pa), killed.label),
      value: () => ({ faction, pa: pa.value(), killed: killed.value() }),
    };
  });
  const { monsters } = battle;
  const slain = flagsField(monsters, (id) => killedOutright(labelOf(view.island.monsters, id)), ticked(monsters, typed, "slain"));
  const entries = (): JsonObject => ({ first: first.value(), survivors: tolls.map(({ value }) => value()), slain: slain.value() });
  const form = formOf(
    () => view.act({ do: "battle", territory: battle.territory, ...entries() }),
    el("h3", {}, view.place(battle.territory)),
    actionRow(button(t("Ouvrir le calculateur", "Open the calculator"), () => openCalculator(view, battle))),
    el("p", { class: "aside" }, noteOn(saved, scored !== undefined)),
    ...tolls.map(({ place }) => place),
    el("fieldset", { class: "fact" }, el("legend", {}, winners), first.label),
    slain.label,
    actionRow(submitButton(t("Enregistrer la bataille", "Record the battle"))),
  );
  form.className = "task";
  form.addEventListener("input", () => view.open.keepTyped(key, { ...entries(), basis }));
  return form;
}

export function battleTasks(view: View): Task[] {
  return waiting(view).map((battle) => {
    const saved = savedGame(view, battle);
    const source = [battle, saved?.game, saved?.summary, view.open.saved.typed[keyOf(view, battle)]];
    return [source, () => battleForm(view, battle, saved)];
  });
}
