import type { Result, Sheet } from "../game/shapes_gen.ts";
import { copyButton, openDialog, printButton } from "../lib/dialog.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { asText } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { notPlayed, refereeMark } from "./board.ts";
import { type Entries, type Player, put } from "./entries.ts";
import { figuresOf, linesOf, signed, talliesOf, totalsOf } from "./lines.ts";

export interface Card {
  title: string;
  origin: string;
  players: Player[];
  sheet: Sheet;
  result: Result;
  revealed: [label: string, note: string][];
  entries: Entries;
}

function notesOf({ result, revealed, entries }: Card): string[] {
  const reason = asText(entries.get("referee_note"));
  const referee = [
    ...(result.overridden ? [`${t("Résultat", "Result")} ${refereeMark()}.`] : []),
    ...(reason ? [labelled(t("Motif de l’arbitre", "Referee’s reason"), reason)] : []),
  ];
  return [result.why, ...referee, ...revealed.map(([label, note]) => labelled(label, note))];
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
  const { result, players, sheet } = card;
  openDialog(
    card.title,
    el("p", { class: "verdict" }, result.verdict),
    ...[...notesOf(card), card.origin].map((note) => el("p", { class: "aside" }, note)),
    totalsOf(players, sheet, result),
    ...linesOf(players, sheet, result),
    el("div", {}, ...players.map((player) => signature(player, card.entries))),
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
