import { actionRow, choice, field, type Options, row } from "../lib/fields.ts";
import { asText, isObject, type Json } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { adder, asYAML, clearField, type Forms, figureAt, item, orderButtons, otherKeys, section, setter, wordsAt } from "./controls.ts";
import { readDice, readRoll, readWhole } from "./reading.ts";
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

function piece(forms: Forms, path: string): View {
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

export function piecesForm(forms: Forms): View {
  const add = (sheet: Sheet): string => sheet.insert("pieces", { kind: "scenery", count: 1, label: newPiece });
  const pieces = forms.sheet.paths("pieces").map((path) => piece(forms, path));
  return section(t("Matériel", "Pieces"), ...pieces, actionRow(adder(forms, t("Pièce", "Piece"), add)));
}

function answer(forms: Forms, path: string): View {
  const table = path.split(".", 2).join(".");
  const highest = (Number(forms.sheet.get(`${table}.dice`)) || 1) * (Number(forms.sheet.get(`${table}.faces`)) || 6);
  const lowest = Number(forms.sheet.get(`${table}.dice`)) || 1;
  const hint = t("Tapez un résultat ou plusieurs, comme 2, 1-3 ou 4+.", "Type one roll or several, such as 2, 1-3 or 4+.");
  const roll = clearField(
    `${path}.roll`,
    forms.sheet.text(`${path}.roll`),
    (typed) => readRoll(typed, lowest, highest),
    setter(forms, `${path}.roll`),
    hint,
    {
      placeholder: "1-3",
    },
  );
  return el(
    "div",
    { class: "entry", "data-path": path },
    el("header", {}, field(t("Jet", "Roll"), roll), orderButtons(forms, path)),
    wordsAt(forms, `${path}.text`, t("Effet", "Effect")),
    ...otherKeys(forms, path, ["roll", "text"]),
  );
}

/** Either field takes "2d6", and fills both. */
function diceField(forms: Forms, path: string, key: "dice" | "faces"): Child {
  const value = forms.sheet.get(`${path}.${key}`);
  if (typeof value === "string") return figureAt(forms, `${path}.${key}`);
  const take = (dice: Json): void =>
    forms.change((sheet) => {
      for (const [own, figure] of Object.entries(isObject(dice) ? dice : { [key]: dice })) sheet.set(`${path}.${own}`, figure);
    });
  const hint = t("Tapez un nombre, ou des dés comme 2d6.", "Type a number, or dice such as 2d6.");
  return clearField(`${path}.${key}`, asText(value), (typed) => readDice(typed) ?? readWhole(typed), take, hint, { inputmode: "text" });
}

function diceTable(forms: Forms, path: string): View {
  const { sheet } = forms;
  const addAnswer = (changed: Sheet): string => changed.insert(`${path}.results`, { text: newAnswer });
  const content = [
    wordsAt(forms, `${path}.title`, t("Nom", "Name")),
    row(field(t("Dés", "Dice"), diceField(forms, path, "dice")), field("Faces", diceField(forms, path, "faces"))),
    ...sheet.paths(`${path}.results`).map((own) => answer(forms, own)),
    actionRow(adder(forms, t("Ligne", "Row"), addAnswer)),
    ...otherKeys(forms, path, ["title", "dice", "faces", "results"]),
  ];
  const name = say(bothOf(sheet.get(`${path}.title`))) || say(newTitle);
  return item(forms, path, name, sheet.paths(path).length ? content : [asYAML(forms, path)]);
}

export function diceForm(forms: Forms): View {
  const add = (sheet: Sheet): string => {
    const path = `aids.${sheet.freeID("dice_table")}`;
    sheet.set(path, { title: newTitle, dice: 1, faces: 6, results: ["1-3", "4-6"].map((roll) => ({ roll, text: newAnswer })) });
    return path;
  };
  const tables = forms.sheet.paths("aids").map((path) => diceTable(forms, path));
  return section(t("Tables de dés", "Dice tables"), ...tables, actionRow(adder(forms, t("Table de dés", "Dice table"), add)));
}
