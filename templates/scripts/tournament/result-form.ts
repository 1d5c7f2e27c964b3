import { button, el } from "../lib/dom.ts";
import { actionRow, fieldRow, keyed, numberField, type Refused, selectField, submitButton } from "../lib/fields.ts";
import { toast } from "../lib/notices.ts";
import { same } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { openScanner } from "./codes.ts";
import { gameAt, hasResult, type Report } from "./event.ts";
import { ask, changedElsewhere, reasonField, saveLabel } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { calculatorLink, groundsOf, namesAt, placeOf, recording, resultLine, totalsAsked, totalsRecorded } from "./results.ts";
import type { JudgedGame } from "./shapes_gen.ts";

function outcomes(names: [string, string][], hasHeadline: boolean, correcting: boolean): [string, string][] {
  const when = (offered: boolean, option: [string, string]): [string, string][] => (offered ? [option] : []);
  return [
    ["", hasHeadline ? t("D’après les totaux", "By the totals") : "–"],
    ...names.map(([side, name]): [string, string] => [`winner ${side}`, labelled(t("Victoire", "Winner"), name)]),
    ["winner draw", t("Égalité", "Draw")],
    ...names.map(([side, name]): [string, string] => [`forfeit ${side}`, t(`Forfait de ${name}`, `${name} forfeits`)]),
    ["forfeit both", t("Double forfait", "Both forfeit")],
    ...when(correcting, ["none", t("Pas de résultat", "No result")]),
  ];
}

/** Gives the side that won, or "draw", when a tie-break or a referee decided otherwise than the totals would. */
function winnerBesideTotals({ status, players, winner, headline: [first, second] }: JudgedGame, names: [string, string][]): string {
  const byTotals = first === second ? "" : players[first > second ? 0 : 1];
  if (status !== "scored" || winner === byTotals) return "";
  return names[players.indexOf(winner)]?.[0] ?? "draw";
}

/** Takes a table's result as typed totals or a forfeit. Enter saves it, and goes on to the next table that waits. */
export function openResult(tournament: OpenTournament, game: JudgedGame): void {
  const sheet = tournament.scenarioOf(game.round)?.sheet;
  const seen = gameAt(tournament.event, game.round, game.table);
  if (!sheet || !seen) return;
  const correcting = hasResult(seen);
  const names = Object.entries(namesAt(tournament, game));
  const totals = totalsRecorded(tournament, game, sheet);
  const rows = totalsAsked(tournament, sheet).map(({ id, label }) =>
    names.map(([side, name]) => ({
      id,
      side,
      ...keyed(`totals.${side}.${id}`, numberField(`${label}, ${name}`, totals[side]?.[id] ?? "")),
    })),
  );
  const chosen = seen.forfeit ? `forfeit ${seen.forfeit}` : `winner ${seen.winner ?? winnerBesideTotals(game, names)}`;
  const outcome = keyed("outcome", selectField(t("Issue", "Outcome"), outcomes(names, Boolean(sheet.headline), correcting), chosen));
  const reason = reasonField(
    correcting ? t("Motif de la correction", "Reason for the correction") : t("Motif du forfait", "Reason for the forfeit"),
  );
  const showFields = (): void => {
    const played = !/^(forfeit|none)/.test(outcome.value());
    reason.label.hidden = played && !correcting;
    for (const { control } of rows.flat()) control.disabled = !played;
  };
  outcome.control.addEventListener("change", showFields);
  showFields();

  const typed = (): Report | Refused => {
    const [kind, who = ""] = outcome.value().split(" ");
    if (kind === "none") return {};
    if (kind === "forfeit") return { forfeit: who };
    const needed = t("cette valeur est obligatoire.", "this value is required.");
    const blank = sheet.headline && rows[0]?.find((field) => field.value() === "");
    if (blank) return { fact: `totals.${blank.side}.${blank.id}`, message: needed };
    if (!sheet.headline && !who) return { fact: "outcome", message: needed };
    const own = (side: string): [string, string | number][] =>
      rows.flat().flatMap((field) => (field.side === side && field.value() !== "" ? [[field.id, field.value()]] : []));
    return { totals: Object.fromEntries(names.map(([side]) => [side, Object.fromEntries(own(side))])), ...(who && { winner: who }) };
  };
  const untouched = typed();
  let saved = false;
  const send = (): Refused | undefined => {
    const report = typed();
    if (game.status === "scored" && same(report, untouched)) return undefined; // totals would replace the facts behind them
    if ("message" in report) return report;
    if (!same(seen, gameAt(tournament.event, game.round, game.table))) return changedElsewhere();
    const refused = tournament.change(placeOf(game), recording(tournament, game, report, reason.label.hidden ? "" : reason.value()));
    saved = !refused;
    return refused;
  };
  const calculator = el("a", { class: "button" }, t("Calculateur", "Calculator"));
  void calculatorLink(tournament, game).then((address) => calculator.setAttribute("href", address));
  const scan = button(t("Lire le code", "Read the code"), () => {
    dialog.close();
    openScanner(tournament, { round: game.round, table: game.table });
  });
  const dialog = ask(
    placeOf(game),
    send,
    correcting && el("details", {}, el("summary", {}, resultLine(tournament, game)), ...groundsOf(tournament, game)),
    ...rows.map((fields) => fieldRow(...fields)),
    fieldRow(outcome, reason),
    actionRow(submitButton(saveLabel()), calculator, scan),
  );
  dialog.addEventListener("close", () => {
    const games = tournament.gamesOf(game.round);
    const recorded = games.find(({ table }) => table === game.table);
    if (!saved || !recorded) return;
    toast(labelled(placeOf(game), resultLine(tournament, recorded)));
    const next = games.find(({ table, status }) => table > game.table && status === "playing");
    if (next && !correcting) document.querySelector<HTMLElement>(`[data-focus="result ${next.table}"]`)?.focus();
  });
}
