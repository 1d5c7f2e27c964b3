import { button, type Child, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { toasts } from "../lib/notices.ts";
import { asList, asText, isObject, type Json, type JsonObject } from "../lib/record.ts";
import { t } from "../lib/words.ts";
import {
  action,
  adder,
  asYAML,
  choice,
  type Forms,
  field,
  figure,
  finishedFigure,
  type Options,
  orderButtons,
  otherKeys,
  problemsAt,
  row,
  section,
  setter,
  words,
  wordsAt,
} from "./controls.ts";
import { objects } from "./objectives.ts";
import { pointOf, sideName, sidesOf, tableOf, tracksOf } from "./settings.ts";
import { respread } from "./shapes.ts";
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
        action("×", () => change((sheet) => sheet.remove(`sides.${id}`)), { "aria-label": t("Retirer ce camp", "Remove this side") }),
    ),
  );
  const add = action(t("+ Camp", "+ Side"), () => change((sheet) => sheet.set(`sides.${free}`, sideName(free))), {
    disabled: ids.length >= 5,
  });
  return [...rows, actionRow(add)];
}

function offerToSpread(forms: Forms, table: Json): void {
  const [from, to] = [tableOf(forms.sheet), pointOf(table)];
  if (!to || Math.min(...to) < 1 || forms.sheet.get("map.table") || !forms.sheet.paths(objects).length) return;
  const spread = (): void =>
    forms.change((sheet) => {
      for (const path of sheet.paths(objects)) sheet.set(path, respread(sheet.object(path), from, to));
    });
  const message = t("Les objets du plan n’ont pas bougé.", "The objects on the map have not moved.");
  toasts.warn("editor", message, button(t("Les répartir sur cette table", "Spread them over this table"), spread), toasts.closer("editor"));
}

export function settingForm(forms: Forms): HTMLElement {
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
        finishedFigure(width, (typed) => setTable([typed, height])),
      ),
      field(
        t("Largeur de la table", "Table width"),
        finishedFigure(height, (typed) => setTable([width, typed])),
      ),
      field(t("Unité", "Unit"), choice(units, asText(sheet.setting("unit") ?? "cm"), setter(forms, "unit"))),
      field(t("Tours", "Rounds"), figure(sheet.setting("rounds"), setter(forms, "rounds"))),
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

export function tracksForm(forms: Forms): HTMLElement {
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
      el("header", {}, field(t("Plafond", "Cap"), figure(max, set(`${path}.max`))), canMove && orderButtons(forms, path)),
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
    { "data-key": "tracks" },
    el("summary", {}, t("Sortes de points (PV, bonus…)", "Kinds of points (VP, bonus…)")),
    ...rows,
    problemsAt(forms, "tracks"),
    actionRow(adder(forms, t("Sorte de points", "Kind of points"), add)),
  );
}
