import { actionRow, button, choice, field, type Options, row } from "../lib/fields.ts";
import { toasts } from "../lib/notices.ts";
import { asList, asText, isObject, type Json, type JsonObject, same } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t, writeNumber } from "../lib/words.ts";
import {
  adder,
  asYAML,
  type Forms,
  figure,
  finishedFigure,
  orderButtons,
  otherKeys,
  problemsAt,
  section,
  setter,
  words,
  wordsAt,
} from "./controls.ts";
import { objectPaths, removeSide, removeTrack } from "./follow.ts";
import { type Point, pointOf, sideName, sidesOf, tableOf, tracksOf } from "./settings.ts";
import { byAxis, converted, respread } from "./shapes.ts";
import { type Sheet, stock } from "./sheet.ts";

const units: Options = [
  ["cm", t("centimètres", "centimetres")],
  ["in", t("pouces", "inches")],
];
const controlRules: Options = [
  ["none", t("Les joueurs le disent", "The players say")],
  ["confrontation", "Confrontation"],
  ["monconf", "MonCon’F"],
  ["nearest-unit", t("L’unité la plus proche", "The nearest unit")],
];
/** As wargames count it, so that 120 × 60 cm is 48 × 24 inches. */
const centimetresToAnInch = 2.5;

const newTrack = stock("Bonus", "Bonus");

/** What comes from the pack, or goes without saying, is written into the sheet before it is changed. */
function changeOwn(forms: Forms, key: string, whole: JsonObject, make: (sheet: Sheet) => unknown): void {
  forms.change((sheet) => {
    sheet.set(key, whole);
    return make(sheet);
  });
}

function sideRows(forms: Forms): Child[] {
  const sides = sidesOf(forms.sheet);
  const ids = Object.keys(sides);
  const change = (make: (sheet: Sheet) => unknown): void => changeOwn(forms, "sides", sides, make);
  const free = [..."abcde"].find((id) => !ids.includes(id)) ?? "e";
  const rows = ids.map((id, i) =>
    el(
      "div",
      { class: "line" },
      words(`${t("Camp", "Side")} ${i + 1}`, sides[id] ?? null, (name) => change((sheet) => sheet.set(`sides.${id}`, name))),
      ids.length > 2 &&
        button("×", () => change((sheet) => removeSide(sheet, id)), { "aria-label": t("Retirer ce camp", "Remove this side") }),
    ),
  );
  const add = button(t("+ Camp", "+ Side"), () => change((sheet) => sheet.set(`sides.${free}`, sideName(free))), {
    disabled: ids.length >= 5,
  });
  return [...rows, actionRow(add)];
}

/** The table that the map's objects were laid on, while they have not moved since. Its length and width change one after the other. */
let laid: { table: Point; objects: Json } | undefined;

function offerToSpread(forms: Forms, table: Json): void {
  const [{ sheet }, to] = [forms, pointOf(table)];
  if (!laid || !same(laid.objects, sheet.get("map.objects"))) laid = { table: tableOf(sheet), objects: sheet.get("map.objects") };
  const from = laid.table;
  if (!to || Math.min(...to) < 1 || same(from, to) || sheet.get("map.table") || !objectPaths(sheet).length) return;
  const spread = (): void => {
    laid = undefined;
    forms.change((changed) => {
      for (const path of objectPaths(changed)) changed.set(path, respread(changed.object(path), from, to));
    });
  };
  const message = t("Les objets du plan n’ont pas bougé.", "The objects on the map have not moved.");
  toasts.warn("editor", message, button(t("Les répartir sur cette table", "Spread them over this table"), spread), toasts.closer("editor"));
}

function setUnit(forms: Forms, unit: string): void {
  const table = tableOf(forms.sheet);
  const ratio = unit === "in" ? 1 / centimetresToAnInch : centimetresToAnInch;
  const after = byAxis((axis) => table[axis] * ratio);
  const convert = (): void =>
    forms.change((sheet) => {
      sheet.set(sheet.get("map.table") ? "map.table" : "table", after);
      for (const path of objectPaths(sheet)) sheet.set(path, converted(sheet.object(path), ratio));
    });
  setter(forms, "unit")(unit);
  const sized = (size: Point): string => `${size.map(writeNumber).join(" × ")} ${unit === "in" ? t("pouces", "inches") : "cm"}`;
  const message = t(`La table mesure maintenant ${sized(table)}.`, `The table now measures ${sized(table)}.`);
  toasts.warn(
    "editor",
    message,
    button(t(`Tout convertir : ${sized(after)}`, `Convert everything: ${sized(after)}`), convert),
    toasts.closer("editor"),
  );
}

export function settingForm(forms: Forms): View {
  const { sheet } = forms;
  const [width = null, height = null] = asList(sheet.setting("table"));
  const control = sheet.setting("control");
  const setTable = (table: Json): void => {
    setter(forms, "table")(table);
    offerToSpread(forms, table);
  };
  return section(
    t("Table, camps et tours", "Table, sides and rounds"),
    row(
      field(
        t("Longueur de la table", "Table length"),
        finishedFigure("table.0", width, (typed) => setTable([typed, height])),
      ),
      field(
        t("Largeur de la table", "Table width"),
        finishedFigure("table.1", height, (typed) => setTable([width, typed])),
      ),
      field(
        t("Unité", "Unit"),
        choice(units, asText(sheet.setting("unit") ?? "cm"), (unit) => setUnit(forms, unit)),
      ),
      field(t("Tours", "Rounds"), figure("rounds", sheet.setting("rounds"), setter(forms, "rounds"))),
    ),
    isObject(control)
      ? asYAML(forms, "control")
      : row(
          field(
            t("Qui tient un objectif", "Who holds an objective"),
            choice(controlRules, asText(control ?? "confrontation"), setter(forms, "control")),
          ),
        ),
    wordsAt(forms, "goal", t("But", "Goal")),
    el("details", {}, el("summary", {}, t("Noms des camps", "Names of the sides")), ...sideRows(forms)),
    problemsAt(forms, "table", "unit", "rounds", "control", "goal", "sides"),
  );
}

export function tracksForm(forms: Forms): View {
  const tracks = tracksOf(forms.sheet);
  const set =
    (path: string) =>
    (value: Json): void =>
      changeOwn(forms, "tracks", tracks, (sheet) => sheet.set(path, value));
  const rows = Object.entries(tracks).map(([id, track]) => {
    const { label = null, max = null } = isObject(track) ? track : {};
    const path = `tracks.${id}`;
    const canMove = forms.sheet.paths("tracks").length > 1;
    return el(
      "div",
      { class: "entry", "data-path": path },
      words(t("Nom des points", "Name of the points"), label, set(`${path}.label`)),
      el(
        "header",
        {},
        field(t("Plafond", "Cap"), figure(`${path}.max`, max, set(`${path}.max`))),
        canMove && orderButtons(forms, path, (sheet) => removeTrack(sheet, id)),
      ),
      ...otherKeys(forms, path, ["label", "max"]),
    );
  });
  const add = (sheet: Sheet): string => {
    const path = `tracks.${"bonus" in tracks ? sheet.freeID("bonus") : "bonus"}`;
    sheet.set("tracks", tracks);
    sheet.set(path, { label: newTrack });
    return path;
  };
  return el(
    "details",
    { key: "tracks" },
    el("summary", {}, t("Sortes de points (PV, bonus…)", "Kinds of points (VP, bonus…)")),
    ...rows,
    problemsAt(forms, "tracks"),
    actionRow(adder(forms, t("Sorte de points", "Kind of points"), add)),
  );
}
