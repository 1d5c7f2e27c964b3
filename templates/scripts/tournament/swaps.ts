import { button, el } from "../lib/dom.ts";
import { actionRow, fieldRow, keyed, numberField, type Refused, selectField, submitButton } from "../lib/fields.ts";
import { toast } from "../lib/notices.ts";
import { t } from "../lib/words.ts";
import { bringBack, type EventFile, type EventRound, gameAt, hasResult, isPaired, playsIn, seatedIn } from "./event.ts";
import { ask, changedElsewhere } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { playersLine } from "./results.ts";

// The organiser's own changes to a pairing. A game that has a result stays as it is.

const byHand = { by: "hand" };

function swapPlayers(round: EventRound, first: string, second: string): Refused | undefined {
  const other = (id: string): string => ({ [first]: second, [second]: first })[id] ?? id;
  for (const game of round.games ?? []) {
    if (Object.values(game.players).every((id) => other(id) === id)) continue;
    if (hasResult(game)) return changedElsewhere();
    game.players = Object.fromEntries(Object.entries(game.players).map(([side, id]) => [side, other(id)]));
    game.why = byHand;
  }
  if (round.bye) round.bye = other(round.bye);
  return undefined;
}

export function openPlayerSwap(tournament: OpenTournament, number: number): void {
  const { event } = tournament;
  const round = event.rounds[number - 1] ?? { scenario: "" };
  const waiting = tournament.gamesOf(number).filter(({ status }) => status === "playing");
  const unseated = event.players.filter((player) => playsIn(player, number) && !seatedIn(round).includes(player.id));
  const option = (id: string, place: string): [string, string] => [id, `${tournament.name(id)} (${place})`];
  const options = [
    ...waiting.flatMap(({ players, table }) => players.map((id) => option(id, `table ${table}`))),
    ...(round.bye ? [option(round.bye, t("exempt", "bye"))] : []),
    ...unseated.map(({ id }) => option(id, t("sans table", "no table"))),
  ];
  const first = selectField(t("Ce joueur", "This player"), options);
  const second = selectField(t("change de place avec", "changes places with"), options, options[2]?.[0]);
  const title = t("Échanger deux joueurs", "Swap two players");
  ask(
    title,
    () => tournament.change(title, ({ rounds }) => swapPlayers(rounds[number - 1] ?? { scenario: "" }, first.value(), second.value())),
    fieldRow(first, second),
    el("p", { class: "aside" }, t("Deux joueurs d’une même table échangent leurs camps.", "Two players at one table change sides.")),
    actionRow(submitButton(t("Échanger", "Swap"))),
  );
}

export function openTableSwap(tournament: OpenTournament, number: number): void {
  const waiting = tournament.gamesOf(number).filter(({ status }) => status === "playing");
  const from = selectField(
    t("Cette partie", "This game"),
    waiting.map((game) => [String(game.table), `${game.table}. ${playersLine(tournament, game)}`]),
  );
  const to = keyed("table", numberField(t("va à la table", "goes to table")));
  const title = t("Changer de table", "Change tables");
  const move = (): Refused | undefined =>
    tournament.change(title, (event) => {
      const table = to.value();
      if (typeof table !== "number") return { fact: "table", message: t("il faut un numéro.", "this must be a number.") };
      const [moved, displaced] = [gameAt(event, number, Number(from.value())), gameAt(event, number, table)];
      if (!moved || hasResult(moved)) return changedElsewhere();
      if (displaced && hasResult(displaced))
        return { fact: "table", message: t("cette table a déjà un résultat.", "that table already has a result.") };
      if (displaced) displaced.table = moved.table;
      moved.table = table;
      return undefined;
    });
  ask(title, move, fieldRow(from, to), actionRow(submitButton(t("Déplacer", "Move"))));
}

function seatAgainstBye(event: EventFile, number: number, id: string, sides: string[]): Refused | undefined {
  const [round, player] = [event.rounds[number - 1], event.players.find((other) => other.id === id)];
  if (!round?.bye || !player || seatedIn(round).includes(id)) return changedElsewhere();
  let table = 1;
  while (gameAt(event, number, table)) table++;
  if (!playsIn(player, number)) bringBack(player, number);
  const [first = "a", second = "b"] = sides;
  round.games = [...(round.games ?? []), { table, players: { [first]: round.bye, [second]: id }, why: byHand }];
  delete round.bye;
  return undefined;
}

/** Offers the player who has the bye a game against someone who arrived after the pairing. */
export function lateGameButtons(tournament: OpenTournament, number: number): HTMLElement[] {
  const { players, rounds } = tournament.event;
  const round = rounds[number - 1];
  if (!round?.bye || isPaired(rounds[number])) return [];
  const sides = tournament.scenarioOf(number)?.sheet.sides.map(({ id }) => id) ?? [];
  const late = players.filter((player) => playsIn(player, number + 1) && !seatedIn(round).includes(player.id));
  return late.map(({ id }) => {
    const label = t(`Jouer contre ${tournament.name(id)}`, `Play ${tournament.name(id)}`);
    return button(label, () => {
      const refused = tournament.change(label, (event) => seatAgainstBye(event, number, id, sides));
      if (refused) toast(refused.message);
    });
  });
}
