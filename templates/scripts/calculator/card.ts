import type { Game } from "../game/game.ts";
import type { Control, Result, Sheet } from "../game/shapes_gen.ts";
import { copyButton, openDialog, printButton } from "../lib/dialog.ts";
import { button, el, show } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { asText } from "../lib/record.ts";
import { labelled, say, t } from "../lib/words.ts";
import { notPlayed, refereeMark } from "./board.ts";
import { wayToDesk } from "./desk-code.ts";
import { type Entries, type Player, put } from "./entries.ts";
import { figuresOf, linesOf, signed, talliesOf, totalsOf } from "./lines.ts";
import { rankingLines } from "./ranking.ts";

export interface Card {
  title: string;
  origin: string;
  players: Player[];
  sheet: Sheet;
  result: Result;
  revealed: [label: string, note: string][];
  control: Record<string, Control>;
  entries: Entries & { game: Game };
}

/** In a tournament, losses that nobody entered would count as 0. */
function lossesMissing({ sheet, players, entries }: Card): string[] {
  const missing = (sheet.facts ?? []).filter(
    ({ id, losses }) => losses && players.every((side) => entries.get(`${id}.${side.id}`) === null),
  );
  const notEntered = t("rien n’est saisi, donc 0 pour les deux joueurs.", "nothing is entered, so 0 for both players.");
  return missing.map(({ label }) => labelled(say(label), notEntered));
}

function tournamentNotes(card: Card): string[] {
  const missing = lossesMissing(card);
  const ranked = rankingLines(card.players, card.sheet, card.result);
  if (card.entries.get("event")) return [...ranked, ...missing];
  return missing.length ? [] : ranked;
}

function notesOf(card: Card): string[] {
  const { result, revealed, entries } = card;
  const reason = asText(entries.get("referee_note"));
  const referee = [
    ...(result.overridden ? [`${t("Résultat", "Result")} ${refereeMark()}.`] : []),
    ...(reason ? [labelled(t("Motif de l’arbitre", "Referee’s reason"), reason)] : []),
  ];
  return [result.why, ...tournamentNotes(card), ...referee, ...revealed.map(([label, note]) => labelled(label, note))];
}

function asPlainText(card: Card): string {
  const sides = card.players.map(({ id, name }) => [
    "",
    name + (card.entries.get(`signed.${id}`) ? t(" (signé)", " (signed)") : ""),
    ...figuresOf(id, card.sheet, card.result).flatMap(({ label, figure, decides }) =>
      decides && !card.sheet.headline?.track ? labelled(label, figure) : [],
    ),
    ...talliesOf(id, card.sheet, card.result).flatMap(({ label, total, awards }) => [
      labelled(label, String(total)),
      ...awards.map(
        ({ points, text, status, why }) =>
          `  ${signed(points)} ${text}${status === "capped" || status === "overridden" ? ` (${why})` : ""}`,
      ),
    ]),
  ]);
  return [`${card.title}, ${card.origin}`, card.result.verdict, ...notesOf(card), ...sides.flat()].join("\n");
}

function signature({ id, name, look }: Player, entries: Entries): HTMLElement {
  const box = el("input", { type: "checkbox", checked: entries.get(`signed.${id}`) === true });
  box.addEventListener("change", () => put(entries, `signed.${id}`, box.checked || null));
  return el("label", { class: `flag ${look}` }, box, t(`${name} signe ce résultat`, `${name} signs this result`));
}

export function openCard(card: Card): void {
  const { result, players, sheet, entries } = card;
  const signatures = el("div", {}, ...players.map((player) => signature(player, entries)));
  const desk = el("div", { class: "screen" });
  const showDesk = async (): Promise<void> => {
    const isSigned = (): boolean => players.every(({ id }) => entries.get(`signed.${id}`) === true);
    const signed = isSigned();
    const way = await wayToDesk(entries.game, card.control, result, signed);
    if (signed !== isSigned()) return;
    show(desk, ...way);
    if (signed) desk.scrollIntoView({ block: "end" });
  };
  if (entries.get("event.id")) {
    signatures.addEventListener("change", showDesk);
    void showDesk();
  }
  openDialog(
    card.title,
    el("p", { class: "verdict" }, result.verdict),
    ...[...notesOf(card), card.origin].map((note) => el("p", { class: "aside" }, note)),
    totalsOf(players, sheet, result),
    ...linesOf(players, sheet, result),
    signatures,
    desk,
    actionRow(
      copyButton(t("Copier le texte", "Copy the text"), () => asPlainText(card)),
      printButton(),
    ),
  ).classList.add("result-card");
}

/** A game can end with nothing to enter, but only its players can say so. */
export function askIfPlayed(title: string, confirm: () => void): void {
  const played = button(t("La partie a fini ainsi", "The game ended like this"), () => {
    dialog.close();
    confirm();
  });
  const dialog = openDialog(title, el("p", {}, `${notPlayed()}.`), actionRow(played));
}
