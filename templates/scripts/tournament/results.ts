import { linesOf } from "../calculator/lines.ts";
import { newGame } from "../game/game.ts";
import { linkTo } from "../game/link.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { type Child, el } from "../lib/dom.ts";
import type { Refused } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { type JsonObject, same } from "../lib/record.ts";
import { labelled, say, t, writeNumber } from "../lib/words.ts";
import { armyFactOf, calculatorURL } from "../print/kit.ts";
import { type EventFile, type EventGame, gameAt, hasResult, type Report, reportOf, setReport } from "./event.ts";
import { changedElsewhere, needsReason } from "./forms.ts";
import type { Edit, OpenTournament } from "./open-tournament.ts";
import type { JudgedGame } from "./shapes_gen.ts";

// How a game's result is told, recorded and traced to its lines.

export const placeOf = ({ round, table }: JudgedGame): string => t(`Ronde ${round}, table ${table}`, `Round ${round}, table ${table}`);

export function playersLine(tournament: OpenTournament, { players }: JudgedGame): string {
  return players.map((id) => tournament.name(id)).join(" – ");
}

export function resultLine(tournament: OpenTournament, game: JudgedGame): string {
  const verdict = game.winner ? labelled(t("victoire", "winner"), tournament.name(game.winner)) : t("égalité", "draw");
  if (game.status === "playing") return t("En cours", "Playing");
  if (game.refusal) return labelled(t("À corriger", "To correct"), game.refusal.message);
  if (game.status === "forfeit") return game.winner ? `${t("Forfait", "Forfeit")}, ${verdict}` : t("Double forfait", "Both forfeit");
  return `${game.headline.map(writeNumber).join(" – ")}, ${verdict}`;
}

/** Each side's player. */
export function namesAt(tournament: OpenTournament, { round, players }: JudgedGame): Record<string, string> {
  const sides = tournament.scenarioOf(round)?.sheet.sides ?? [];
  return Object.fromEntries(players.map((id, i) => [sides[i]?.id, tournament.name(id)]));
}

/** The totals that the desk asks for when it has no facts: the headline, then what else the ranking reads. */
export function totalsAsked(tournament: OpenTournament, sheet: Sheet): { id: string; label: string }[] {
  const headline = sheet.headline && { id: sheet.headline.track || "headline", label: say(sheet.headline.label) };
  const read = tournament.scenarioOf(1)?.sheet.ranking?.reads ?? [];
  const others = [...(sheet.tracks ?? []), ...(sheet.facts ?? [])].filter(({ id }) => read.includes(id) && id !== headline?.id);
  return [...(headline ? [headline] : []), ...others.map(({ id, label }) => ({ id, label: say(label) }))];
}

/** Gives the edit that records a result in place of the one that the organiser saw. Replacing one needs a reason. */
export function recording(tournament: OpenTournament, game: JudgedGame, report: Report, reason: string): Edit {
  const seen = structuredClone(gameAt(tournament.event, game.round, game.table));
  return (event: EventFile): Refused | undefined => {
    const own = gameAt(event, game.round, game.table);
    if (!own || !same(own, seen)) return changedElsewhere();
    if (same(reportOf(own), report)) return undefined;
    if (!reason && (hasResult(own) || report.forfeit)) return needsReason();
    if (hasResult(own)) own.corrections = [...(own.corrections ?? []), { was: resultLine(tournament, game), reason }];
    setReport(own, report);
    if (reason) own.reason = reason;
    return undefined;
  };
}

/** Opens the scenario's calculator on the facts that were recorded, or else as the table's QR code does. */
export async function calculatorLink(tournament: OpenTournament, game: JudgedGame): Promise<string> {
  const { event } = tournament;
  const scenario = tournament.scenarioOf(game.round);
  const [fact, army] = [armyFactOf(scenario?.sheet), event.rounds[game.round - 1]?.army];
  const { facts, totals, winner, forfeit, ...rest } = reportOf(gameAt(event, game.round, game.table) ?? {});
  const names = namesAt(tournament, game);
  const size = fact && army ? { [fact.id]: String(army) } : {};
  if (!facts)
    return calculatorURL({ url: scenario?.url ?? "", number: game.round, query: size }, { table: game.table, names, event: event.id });
  const absent = Object.fromEntries(scenario?.sheet.sides.slice(2).map(({ id }) => [id, true]) ?? []);
  const origin: JsonObject = { id: event.id, round: game.round, table: game.table };
  return linkTo(newGame(scenario?.sheet.id ?? "", { ...rest, facts: { ...size, ...facts }, names, absent, event: origin, played: true }));
}

/** Gives what a result rests on: every line of its sheet, or the totals that were typed. */
export function groundsOf(tournament: OpenTournament, game: JudgedGame): Child[] {
  const sheet = tournament.scenarioOf(game.round)?.sheet;
  const recorded: Partial<EventGame> = gameAt(tournament.event, game.round, game.table) ?? {};
  if (!sheet) return [];
  const players = Object.entries(namesAt(tournament, game)).map(([id, name], i) => ({ id, name, look: `side-${i + 1}` }));
  const result = tournament.rules.lines(tournament.event, game.round, game.table);
  const entered = totalsRecorded(tournament, game, sheet);
  const totals = totalsAsked(tournament, sheet)
    .filter(({ id }) => recorded.totals || (result && sheet.facts?.some((fact) => fact.id === id)))
    .map(({ id, label }) => [label, ...players.map((player) => String(entered[player.id]?.[id] || 0))]);
  const source = recorded.totals ? t("Saisi à la table d’arbitrage", "Typed at the desk") : t("Saisi", "Entered");
  const notes = [
    result?.why,
    recorded.referee_note && labelled(t("Motif de l’arbitre", "Referee’s reason"), recorded.referee_note),
    !recorded.corrections && recorded.reason && labelled(t("Motif", "Reason"), recorded.reason),
    ...(recorded.corrections ?? []).map(({ was, reason }) => labelled(t(`Corrigé, était « ${was} »`, `Corrected from “${was}”`), reason)),
  ];
  return [
    ...(result ? linesOf(players, sheet, result) : []),
    totals.length > 0 && gridOf([source, ...players.map(({ name }) => name)], totals),
    ...notes.map((note) => note && el("p", { class: "aside" }, note)),
  ];
}

/** Gives the totals that the desk asks for, by side, as they were typed or scored. */
export function totalsRecorded(tournament: OpenTournament, game: JudgedGame, sheet: Sheet): NonNullable<Report["totals"]> {
  const { facts, totals = {} } = gameAt(tournament.event, game.round, game.table) ?? {};
  const result = tournament.rules.lines(tournament.event, game.round, game.table);
  if (!result) return totals;
  const scored = (side: string, id: string): number | undefined =>
    id === "headline" ? result.headline?.[side] : (result.sides[side]?.[id] ?? Object(facts?.[id])[side]);
  const own = (side: string): [string, number][] => totalsAsked(tournament, sheet).map(({ id }) => [id, Number(scored(side, id) ?? 0)]);
  return Object.fromEntries(Object.keys(namesAt(tournament, game)).map((side) => [side, Object.fromEntries(own(side))]));
}
