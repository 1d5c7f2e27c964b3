import { linesOf } from "../calculator/lines.ts";
import { aside } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { asText, type Json, valueAt } from "../lib/record.ts";
import type { Child } from "../lib/view.ts";
import { say, t, writeFigure } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { Asked, JudgedGame } from "./shapes_gen.ts";

function writeTotal({ kind, choices }: Asked, value: Json): string {
  if (kind === "flag") return value ? t("oui", "yes") : t("non", "no");
  return (
    say(choices.find(({ id }) => id === value)?.label ?? {}) || (typeof value === "number" ? writeFigure(value) : asText(value)) || "–"
  );
}

/** Gives what a result rests on: every line of its sheet, or the totals that were typed. */
export function groundsOf(tournament: OpenTournament, game: JudgedGame): Child {
  const grounds = tournament.rules.grounds(tournament.event, game.round, game.table);
  const round = tournament.round(game.round);
  if (!grounds || !round) return undefined;
  const { account, totals, notes } = grounds;
  const rows = round.asked
    .filter(({ setting }) => !setting)
    .map((asked) => [say(asked.label), ...round.camps.map(({ id }) => writeTotal(asked, valueAt(totals, `${id}.${asked.id}`)))]);
  const headings = [t("Saisi à la table d’arbitrage", "Typed at the desk"), ...game.players.map((id) => tournament.name(id))];
  return [
    account ? linesOf(account) : totals !== null && gridOf(headings, rows),
    [...notes, ...(account?.ranking ?? [])].map((note) => aside(note)),
  ];
}
