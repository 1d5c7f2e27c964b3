import { el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { say, t } from "../lib/words.ts";
import {
  adder,
  asYAML,
  choice,
  type Forms,
  field,
  figureAt,
  input,
  item,
  type Options,
  orderButtons,
  otherKeys,
  row,
  section,
  setter,
  wordsAt,
} from "./controls.ts";
import { bothOf, type Sheet, stock } from "./sheet.ts";

const pieceKinds: Options = [
  ["scenery", t("Décor", "Scenery")],
  ["token", t("Pion", "Token")],
  ["counter", t("Compteur", "Counter")],
  ["card", t("Carte", "Card")],
  ["figure", t("Figurine", "Figure")],
  ["base", t("Socle", "Base")],
];
const [newPiece, newTitle, newAnswer] = [
  stock("Décor", "Scenery"),
  stock("Table de dés", "Dice table"),
  stock("Rien ne se passe", "Nothing happens"),
];

function piece(forms: Forms, path: string): HTMLElement {
  const { sheet } = forms;
  const content = [
    wordsAt(forms, `${path}.label`, t("Nom", "Name")),
    row(
      field(t("Quantité", "Quantity"), figureAt(forms, `${path}.count`)),
      field(t("Sorte", "Kind"), choice(pieceKinds, sheet.text(`${path}.kind`), setter(forms, `${path}.kind`))),
    ),
    ...otherKeys(forms, path, ["kind", "label", "count"]),
  ];
  const name = `${t("Pièce", "Piece")} · ${say(bothOf(sheet.get(`${path}.label`)))}`;
  return item(forms, path, name, sheet.paths(path).length ? content : [asYAML(forms, path)]);
}

export function piecesForm(forms: Forms): HTMLElement {
  const add = (sheet: Sheet): string => sheet.insert("pieces", { kind: "scenery", count: 1, label: newPiece });
  const pieces = forms.sheet.paths("pieces").map((path) => piece(forms, path));
  return section(t("Matériel", "Pieces"), ...pieces, actionRow(adder(forms, t("Pièce", "Piece"), add)));
}

function answer(forms: Forms, path: string): HTMLElement {
  const setRoll = (typed: string): void =>
    setter(forms, `${path}.roll`)(/^\d+$/.test(typed) ? Number(typed) : typed.replace(/\s*(à|to|–|-)\s*/i, "-"));
  const roll = input(forms.sheet.text(`${path}.roll`), setRoll, { placeholder: "1-3", "data-number": true });
  return el(
    "div",
    { class: "entry", "data-path": path },
    el("header", {}, field(t("Jet", "Roll"), roll), orderButtons(forms, path)),
    wordsAt(forms, `${path}.text`, t("Effet", "Effect")),
    ...otherKeys(forms, path, ["roll", "text"]),
  );
}

function diceTable(forms: Forms, path: string): HTMLElement {
  const { sheet } = forms;
  const addAnswer = (changed: Sheet): string => changed.insert(`${path}.results`, { text: newAnswer });
  const content = [
    wordsAt(forms, `${path}.title`, t("Nom", "Name")),
    row(field(t("Dés", "Dice"), figureAt(forms, `${path}.dice`)), field("Faces", figureAt(forms, `${path}.faces`))),
    ...sheet.paths(`${path}.results`).map((own) => answer(forms, own)),
    actionRow(adder(forms, t("Ligne", "Row"), addAnswer)),
    ...otherKeys(forms, path, ["title", "dice", "faces", "results"]),
  ];
  const name = say(bothOf(sheet.get(`${path}.title`))) || say(newTitle);
  return item(forms, path, name, sheet.paths(path).length ? content : [asYAML(forms, path)]);
}

export function diceForm(forms: Forms): HTMLElement {
  const add = (sheet: Sheet): string => {
    const path = `aids.${sheet.freeID("dice_table")}`;
    sheet.set(path, { title: newTitle, dice: 1, faces: 6, results: ["1-3", "4-6"].map((roll) => ({ roll, text: newAnswer })) });
    return path;
  };
  const tables = forms.sheet.paths("aids").map((path) => diceTable(forms, path));
  return section(t("Tables de dés", "Dice tables"), ...tables, actionRow(adder(forms, t("Table de dés", "Dice table"), add)));
}
