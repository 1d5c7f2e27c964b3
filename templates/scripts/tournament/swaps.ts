import { ask } from "../lib/dialog.ts";
import { actionRow, aside, type Options, row, submitButton } from "../lib/fields.ts";
import { t } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { JudgedGame } from "./shapes_gen.ts";

// The organiser's own changes to a pairing.

const waitingIn = (tournament: OpenTournament, round: number): JudgedGame[] =>
  tournament.gamesOf(round).filter(({ status }) => status === "playing");

export function openPlayerSwap(tournament: OpenTournament, round: number): void {
  const { byes = [], unseated = [] } = tournament.round(round) ?? {};
  const option = (id: string, place: string): Options[0] => [id, `${tournament.name(id)} (${place})`];
  const options = [
    ...waitingIn(tournament, round).flatMap(({ players, table }) => players.map((id) => option(id, `table ${table}`))),
    ...byes.map((id) => option(id, t("exempt", "bye"))),
    ...unseated.map((id) => option(id, t("sans table", "no table"))),
  ];
  const title = t("Échanger deux joueurs", "Swap two players");
  ask(
    title,
    (form) => tournament.act(title, { do: "swap", round, player: form.words("player"), other: form.words("other") }),
    (form) => [
      row(
        form.select("player", t("Ce joueur", "This player"), options),
        form.select("other", t("change de place avec", "changes places with"), options, (options[2] ?? options[1])?.[0]),
      ),
      aside(t("Deux joueurs d’une même table échangent leurs camps.", "Two players at one table change sides.")),
      actionRow(submitButton(t("Échanger", "Swap"))),
    ],
  );
}

export function openTableSwap(tournament: OpenTournament, round: number): void {
  const options: Options = waitingIn(tournament, round).map((game) => [
    String(game.table),
    `${game.table}. ${tournament.playersLine(game)}`,
  ]);
  const title = t("Changer de table", "Change tables");
  ask(
    title,
    (form) => tournament.act(title, { do: "move", round, table: Number(form.words("from")), to: form.figure("to") }),
    (form) => [
      row(form.select("from", t("Cette partie", "This game"), options), form.number("to", t("va à la table", "goes to table"))),
      actionRow(submitButton(t("Déplacer", "Move"))),
    ],
  );
}
