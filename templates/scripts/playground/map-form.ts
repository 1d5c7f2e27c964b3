import { actionRow, button, choice, field, type Options, row } from "../lib/fields.ts";
import type { JsonObject } from "../lib/record.ts";
import { same } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t, writeNumber } from "../lib/words.ts";
import { pickPictogram, texturesOf } from "./art.ts";
import { areaKinds, type Board, objectKinds, objectName } from "./board.ts";
import { factsOfKind } from "./clauses.ts";
import { asYAML, type Forms, figureAt, orderButtons, otherKeys, problemsAt, setter, words, wordsAt } from "./controls.ts";
import type { Art } from "./editor.ts";
import { addFact, addMark, marksOf, objectiveAt, placed, removeObject, renameObjective } from "./objectives.ts";
import { type Point, sidesOf, tableOf } from "./settings.ts";
import { mirrored, type Shape, shapeOf, turned } from "./shapes.ts";
import { type Both, bothOf, type Sheet, stock } from "./sheet.ts";

const names = {
  zone: stock("Zone", "Zone"),
  scenery: stock("Décor", "Scenery"),
  water: stock("Eau", "Water"),
  token: stock("Pion", "Token"),
  note: stock("Note", "Note"),
  wood: stock("Bois", "Wood"),
  hill: stock("Colline", "Hill"),
  ruins: stock("Ruines", "Ruins"),
  river: stock("Rivière", "River"),
};

/** step is a sixth of the table's width. */
function newObjects(step: number): Record<string, JsonObject> {
  const at = [0, 0];
  return {
    zone: { at, size: [2 * step, 2 * step], label: names.zone },
    scenery: { at, size: [step, step], label: names.scenery },
    water: { at, radius: step / 2, label: names.water, texture: "water" },
    token: { at, radius: step / 5, label: names.token },
    measure: { from: at, to: [2 * step, 0] },
    arrow: { from: at, to: [2 * step, 0] },
    note: { at, text: names.note },
  };
}

/** Terrain that most tables have, in one tap each. */
function terrain(table: Point, step: number): JsonObject[] {
  const [at, kind] = [[0, 0], "scenery"];
  return [
    { kind, at, radius: step, texture: "wood", label: names.wood },
    { kind, at, radius: step, texture: "hill", label: names.hill },
    { kind, at, size: [1.5 * step, 1.5 * step], texture: "rubble", icon: "ruin", label: names.ruins },
    { kind: "water", at: [table[0] / 2, table[1] / 2], size: [Math.ceil(step / 2), table[1]], texture: "water", label: names.river },
  ];
}

const deployments: Record<string, { name: Both; first(table: Point): JsonObject }> = {
  short_edges: {
    name: { fr: "Petits bords", en: "Short edges" },
    first: ([x, y]) => ({ edge: x >= y ? "left" : "top", depth: Math.round(Math.max(x, y) / 6) }),
  },
  long_edges: {
    name: { fr: "Grands bords", en: "Long edges" },
    first: ([x, y]) => ({ edge: x >= y ? "top" : "left", depth: Math.round(Math.min(x, y) / 4) }),
  },
  corners: {
    name: { fr: "Coins opposés", en: "Opposite corners" },
    first: ([x, y]) => ({
      points: [
        [0, 0],
        [x / 2, 0],
        [0, y],
      ],
    }),
  },
  quarters: { name: { fr: "Quarts opposés", en: "Opposite quarters" }, first: ([x, y]) => ({ at: [x / 4, y / 4], size: [x / 2, y / 2] }) },
};

function deploy(sheet: Sheet, preset: string): void {
  const [table, sides] = [tableOf(sheet), Object.keys(sidesOf(sheet))];
  const first = { kind: "deployment", side: sides[0] ?? null, ...deployments[preset]?.first(table) };
  const second = turned(first, table, sides);
  for (const path of sheet.paths(sheet.objects).reverse()) if (sheet.get(`${path}.kind`) === "deployment") sheet.remove(path);
  sheet.insert(sheet.objects, first, 0);
  sheet.insert(sheet.objects, second, 1);
  if (sheet.objects !== "map.objects") return;
  sheet.set("deployment", { kind: second.edge ? preset : "special", ...(!second.edge && { text: deployments[preset]?.name ?? null }) });
}

export function mapTools(forms: Forms, board: Board): Child[] {
  const add = (name: string, make: (sheet: Sheet) => string): View =>
    button(`+ ${name}`, () =>
      forms.change((sheet) => {
        board.selected = make(sheet);
      }),
    );
  const addObjective = (sheet: Sheet): string => {
    const fact = objectiveAt(sheet, board.selected)?.fact ?? factsOfKind(sheet, "control").find((id) => marksOf(sheet, id).length);
    return fact ? addMark(sheet, fact) : (marksOf(sheet, addFact(sheet, "control"))[0] ?? "");
  };
  const step = Math.max(1, Math.round(Math.min(...tableOf(forms.sheet)) / 6));
  const others = Object.entries(newObjects(step)).map(([kind, object]) =>
    add(objectKinds[kind] ?? kind, (sheet) => sheet.insert(sheet.objects, placed(sheet, { kind, ...object }))),
  );
  const grounds = terrain(tableOf(forms.sheet), step).map((object) =>
    add(say(bothOf(object.label ?? null)), (sheet) =>
      sheet.insert(sheet.objects, object.kind === "water" ? object : placed(sheet, object)),
    ),
  );
  const cards = forms.sheet.paths("decks").flatMap((deck) => forms.sheet.paths(`${deck}.cards`));
  const layers: Options = [
    ["map.objects", t("Plan de base", "The base map")],
    ...cards.map((card): Options[0] => [`${card}.map`, labelled(t("Carte", "Card"), say(bothOf(forms.sheet.get(`${card}.label`))))]),
  ];
  const presets: Options = [
    ["", t("Déploiement…", "Deployment…")],
    ...Object.entries(deployments).map(([id, { name }]): [string, string] => [id, say(name)]),
  ];
  const usePreset = (preset: string): void => {
    board.selected = "";
    forms.change((sheet) => deploy(sheet, preset));
  };
  return [
    el(
      "p",
      { class: "actions palette" },
      cards.length > 0 && choice(layers, board.layer, (layer) => board.drawOn(layer), { "aria-label": t("Dessiner sur", "Draw on") }),
      choice(presets, "", usePreset, { "aria-label": t("Déploiement", "Deployment") }),
      board.layer === "map.objects" && add(t("Objectif", "Objective"), addObjective),
      grounds,
      ...others,
    ),
  ];
}

function geometry(forms: Forms, path: string, { form }: Shape): Child[] {
  const at = (label: string, key: string): View => field(label, figureAt(forms, `${path}.${key}`));
  const [x, y] = [t("Depuis la gauche", "From the left"), t("Depuis le haut", "From the top")];
  if (form === "strip") return [at(t("Profondeur", "Depth"), "depth")];
  if (form === "polygon") return [];
  if (form === "line") return [at(`1. ${x}`, "from.0"), at(`1. ${y}`, "from.1"), at(`2. ${x}`, "to.0"), at(`2. ${y}`, "to.1")];
  const size = form === "box" ? [at(t("Largeur", "Width"), "size.0"), at(t("Hauteur", "Height"), "size.1")] : [];
  return [at(x, "at.0"), at(y, "at.1"), ...size, form === "circle" && at(t("Rayon", "Radius"), "radius")];
}

function looks(forms: Forms, path: string, shape: Shape, art: Art): Child[] {
  const { sheet } = forms;
  const objective = objectiveAt(sheet, path);
  // The marks of one objective share their looks.
  const setAll =
    (key: string) =>
    (value: string): void =>
      forms.change((changed) => {
        for (const own of objective ? marksOf(changed, objective.fact) : [path]) changed.set(`${own}.${key}`, value || null);
      });
  const reform = (form: string): void =>
    forms.change((changed) => {
      changed.set(`${path}.${form === "box" ? "size" : "radius"}`, form === "box" ? shape.size : Math.min(...shape.size) / 2);
      changed.remove(`${path}.${form === "box" ? "radius" : "size"}`);
    });
  const sides: Options = Object.entries(sidesOf(sheet)).map(([id, label]) => [id, say(bothOf(label))]);
  const kinds = Object.entries(areaKinds);
  const isDeployment = sheet.get(`${path}.kind`) === "deployment";
  return [
    !isDeployment && field(t("Sorte", "Kind"), choice(kinds, sheet.text(`${path}.kind`), setAll("kind"))),
    ["box", "circle"].includes(shape.form) &&
      field(
        t("Forme", "Shape"),
        choice(
          [
            ["box", "Rectangle"],
            ["circle", t("Cercle", "Circle")],
          ],
          shape.form,
          reform,
        ),
      ),
    field(
      t("Camp", "Side"),
      choice(isDeployment ? sides : [["", t("Aucun", "None")], ...sides], sheet.text(`${path}.side`), setter(forms, `${path}.side`)),
    ),
    field("Texture", choice(texturesOf(art), sheet.text(`${path}.texture`), setAll("texture"))),
    button(t("Pictogramme…", "Pictogram…"), () => pickPictogram(art, setAll("icon"))),
  ];
}

function nameField(forms: Forms, path: string, isArea: boolean): View {
  if (!isArea) return wordsAt(forms, `${path}.text`, t("Texte", "Text"));
  const fact = objectiveAt(forms.sheet, path)?.fact ?? "";
  const label = forms.sheet.get(`${path}.label`);
  if (!fact || !same(label, forms.sheet.get(`facts.${fact}.label`))) return wordsAt(forms, `${path}.label`, t("Nom", "Name"));
  return words(t("Nom", "Name"), label, (typed) => forms.change((sheet) => renameObjective(sheet, fact, typed)));
}

function inspector(forms: Forms, board: Board, art: Art): View {
  const [{ sheet }, path] = [forms, board.selected];
  const shape = shapeOf(sheet.object(path), tableOf(sheet));
  const isArea = ["deployment", ...Object.keys(areaKinds)].includes(sheet.text(`${path}.kind`));
  const mirror = (axis: 0 | 1) => (): void =>
    board.duplicate((own, object) => mirrored(object, axis, tableOf(own), Object.keys(sidesOf(own))));
  const halfTurn = (): void => board.duplicate((own, object) => turned(object, tableOf(own), Object.keys(sidesOf(own))));
  const shown = "kind label text at size radius from to edge depth side icon texture".split(" ");
  const content = shape
    ? [
        actionRow(
          button(t("Dupliquer", "Duplicate"), () => board.duplicate(), { disabled: shape.form === "strip" }),
          button(t("Symétrie ↔", "Mirror ↔"), mirror(0)),
          button(t("Symétrie ↕", "Mirror ↕"), mirror(1)),
          button(t("Demi-tour", "Half turn"), halfTurn),
        ),
        nameField(forms, path, isArea),
        row(...geometry(forms, path, shape), ...(isArea ? looks(forms, path, shape, art) : [])),
        ...otherKeys(forms, path, [
          ...shown,
          ...(shape.form === "polygon" ? ["points"] : []),
          ...(objectiveAt(sheet, path) ? ["tag", "fact"] : []),
        ]),
      ]
    : [asYAML(forms, path)];
  const order = orderButtons({ ...forms, change: (make) => board.reorder(make) }, path, (changed) => removeObject(changed, path));
  const head = el("header", {}, el("b", {}, objectName(sheet, path)), order);
  return el("div", { class: "entry", key: path, role: "group", "aria-label": t("Objet choisi", "Selected object") }, head, ...content);
}

export function mapDetails(forms: Forms, board: Board, art: Art, ...tracing: Child[]): Child[] {
  const { sheet } = forms;
  const listed: Options = sheet.paths(sheet.objects).map((path) => [path, objectName(sheet, path)]);
  if (!sheet.paths(sheet.objects).includes(board.selected)) board.selected = "";
  const grids: Options = [0.1, 0.5, 1, 2.5, 5, 10].map((step) => [String(step), writeNumber(step)]);
  const regrid = (step: string): void => {
    board.grid = Number(step);
  };
  const hint = t(
    "Faites glisser un objet ou ses poignées. Au clavier : les flèches déplacent, Maj + flèches redimensionnent, Ctrl + D duplique, Suppr retire.",
    "Drag an object or its handles. By keyboard: arrows move, Shift + arrows resize, Ctrl + D duplicates, Delete removes.",
  );
  return [
    board.selected ? inspector(forms, board, art) : el("p", { class: "aside" }, hint),
    problemsAt(forms, "map", sheet.objects),
    el(
      "section",
      {},
      row(
        field(
          t("Objet", "Object"),
          choice([["", "–"], ...listed], board.selected, (path) => board.select(path)),
        ),
        field(t("Pas de la grille", "Grid step"), choice(grids, String(board.grid), regrid)),
        field(t("Sol", "Ground"), choice(texturesOf(art), sheet.text("map.texture"), setter(forms, "map.texture"))),
      ),
      wordsAt(forms, "map.description", "Description"),
      ...otherKeys(forms, "map", ["objects", "texture", "description"]),
      actionRow(...tracing),
    ),
  ];
}
