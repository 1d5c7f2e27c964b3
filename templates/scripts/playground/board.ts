import { around, type Child, svg } from "../lib/dom.ts";
import { patch } from "../lib/patch.ts";
import { asText, type JsonObject } from "../lib/record.ts";
import { say, t, writeNumber } from "../lib/words.ts";
import type { Forms } from "./controls.ts";
import { addCopy, objects, placed, removeObject } from "./objectives.ts";
import { type Point, sidesOf, tableOf } from "./settings.ts";
import { byAxis, movedTo, reshaped, type Shape, shapeOf, snapped, tidy } from "./shapes.ts";
import { bothOf, type Sheet } from "./sheet.ts";

/** The kinds that an object can be changed between, as they all have the same keys. */
export const areaKinds: Record<string, string> = {
  zone: "Zone",
  scenery: t("Décor", "Scenery"),
  water: t("Eau", "Water"),
  objective: t("Objectif", "Objective"),
  token: t("Pion", "Token"),
  fighter: t("Combattant", "Fighter"),
};

export const objectKinds: Record<string, string> = {
  deployment: t("Déploiement", "Deployment"),
  ...areaKinds,
  measure: t("Cote", "Distance"),
  arrow: t("Flèche", "Arrow"),
  line: t("Ligne", "Line"),
  note: "Note",
};

export function objectName(sheet: Sheet, path: string): string {
  const { kind = null, use = null, label, text, side, tag } = sheet.object(path);
  const name = say(bothOf(label ?? text ?? null)) || objectKinds[asText(kind)] || asText(kind ?? use);
  return `${name} ${say(bothOf(tag ?? sidesOf(sheet)[asText(side ?? null)] ?? null))}`.trim();
}

interface Drag {
  path: string;
  handle: number | undefined;
  start: Point;
  /** As it would be if it were dropped now. */
  object?: JsonObject;
}

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function outline({ form, centre: [x, y], size: [width, height], handles }: Shape, unit: number): SVGElement {
  if (form === "polygon" || form === "line") return svg("polygon", { points: handles.join(" ") });
  if (form === "box" || form === "strip") return svg("rect", { x: x - width / 2, y: y - height / 2, width, height });
  return svg("circle", { cx: x, cy: y, r: Math.abs(width / 2) || 12 * unit });
}

/** The map as a drawing board: the generator's own drawing, under shapes that can be dragged. */
export class Board {
  selected = "";
  grid = 1;
  private readonly underlay = svg("g", { "aria-hidden": "true", class: "underlay" });
  private readonly tracing = svg("image", { preserveAspectRatio: "none", class: "tracing" });
  private readonly overlay = svg("g");
  private forms: Forms | undefined;
  private drag: Drag | undefined;

  constructor(
    private readonly surface: SVGSVGElement,
    private readonly redraw: () => void,
  ) {
    surface.append(this.tracing, this.underlay, this.overlay);
    surface.addEventListener("pointerdown", (event) => this.grab(event));
    surface.addEventListener("pointermove", (event) => this.pull(event));
    surface.addEventListener("pointerup", () => this.drop());
    surface.addEventListener("pointercancel", () => this.cancel());
    surface.addEventListener("keydown", (event) => this.press(event));
    this.overlay.addEventListener("focusin", ({ target }) => this.select(around(target, "[data-object]")?.dataset.object ?? ""));
    // The page still scrolls from the bare table. Safari ignores touch-action on the shapes of an SVG.
    surface.addEventListener("touchstart", (event) => around(event.target, "[data-object]") && event.preventDefault(), { passive: false });
  }

  select(path: string): void {
    if (path === this.selected) return;
    this.selected = path;
    this.redraw();
  }

  /** Takes the drawing of the preview's map, or none when that is out of date. */
  showDrawing(map: SVGSVGElement | null): void {
    this.surface.classList.toggle("drawn", map !== null);
    if (!map) {
      this.underlay.replaceChildren();
      return;
    }
    const copy = svg(
      "g",
      { class: "plan", transform: `scale(${1 / Number(map.dataset.scale)})` },
      ...[...map.children].map((part) => part.cloneNode(true)),
    );
    for (const tappable of copy.querySelectorAll("[data-holder]"))
      for (const name of tappable.getAttributeNames()) tappable.removeAttribute(name);
    this.underlay.replaceChildren(copy);
  }

  showTracing(address: string | undefined): void {
    this.surface.classList.toggle("traced", address !== undefined);
    if (address) this.tracing.setAttribute("href", address);
    else this.tracing.removeAttribute("href");
  }

  show(forms: Forms): void {
    this.forms = forms;
    const { sheet } = forms;
    const [width, height] = tableOf(sheet);
    const margin = 32 * this.unit;
    this.surface.setAttribute("viewBox", `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`);
    for (const [name, length] of Object.entries({ width, height })) this.tracing.setAttribute(name, String(length));
    const shapeAt = (path: string): Shape | undefined =>
      shapeOf((this.drag?.path === path && this.drag.object) || sheet.object(path), [width, height]);
    // Small things lie on top, or a zone would keep them out of reach.
    const area = (path: string): number => (shapeOf(sheet.object(path), [width, height])?.size ?? [0]).reduce((x, y) => x * y);
    const shapes = sheet
      .paths(objects)
      .sort((a, b) => area(b) - area(a))
      .map((path) => {
        const shape = shapeAt(path);
        const attributes = {
          "data-object": path,
          "data-key": path,
          tabindex: 0,
          role: "button",
          "aria-label": objectName(sheet, path),
          "aria-pressed": String(path === this.selected),
        };
        return shape && svg("g", attributes, svg("g", { class: "grip" }, outline(shape, this.unit)), outline(shape, this.unit));
      });
    const chosen = shapeAt(this.selected);
    const guides = svg("path", { class: "guides", d: `M0 0H${width}V${height}H0zM${width / 2} 0V${height}M0 ${height / 2}H${width}` });
    const marks = svg(
      "g",
      { "data-key": "marks" },
      ...(chosen ? this.handles(chosen) : []),
      ...(chosen && this.drag?.object ? this.distances(chosen) : []),
    );
    patch(this.overlay, [guides, ...shapes, marks]);
  }

  /** One pixel of a map that is 600 wide, in the table's unit. */
  private get unit(): number {
    const [width, height] = this.forms ? tableOf(this.forms.sheet) : [1, 1];
    // As in package tablemap's draw.go.
    const [widthWithinMargins, tallest] = [536, 1.5];
    return Math.max(width, height / tallest) / widthWithinMargins;
  }

  private handles({ handles, size, form }: Shape): Child[] {
    // On a small shape, a handle's reach must leave the middle free to be dragged.
    const reach = form === "line" ? 22 * this.unit : Math.min(22 * this.unit, Math.max(...size) / 4);
    return handles.map(([cx, cy], i) =>
      svg(
        "g",
        { "data-object": this.selected, "data-handle": i },
        svg("circle", { cx, cy, r: Math.abs(reach), class: "reach" }),
        svg("circle", { cx, cy, r: 6 * this.unit }),
      ),
    );
  }

  private distances({ centre, size, form }: Shape): Child[] {
    const table = this.forms ? tableOf(this.forms.sheet) : size;
    const label = ([x, y]: Point, text: string): SVGElement => svg("text", { x, y, "font-size": 20 * this.unit }, text);
    if (this.drag?.handle !== undefined) {
      const figures = form === "line" ? [Math.hypot(...size)] : form === "circle" ? [size[0]] : size;
      return [label(centre, (form === "circle" ? "⌀ " : "") + figures.map((n) => writeNumber(tidy(n))).join(" × "))];
    }
    return ([0, 1] as const).flatMap((along) =>
      [0, table[along]].flatMap((edge) => {
        const end = byAxis((axis) => (axis === along ? edge : centre[axis]));
        const middle = byAxis((axis) => (end[axis] + centre[axis]) / 2);
        return [
          svg("path", { class: "distance", d: `M${centre}L${end}` }),
          label(middle, writeNumber(tidy(Math.abs(edge - centre[along])))),
        ];
      }),
    );
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.surface.getScreenCTM()?.inverse());
    return [x, y];
  }

  private grab(event: PointerEvent): void {
    if (!event.isPrimary || event.button) return;
    const { object: path = "", handle } = around(event.target, "[data-object]")?.dataset ?? {};
    if (path) {
      this.drag = { path, handle: handle === undefined ? undefined : Number(handle), start: this.pointOf(event) };
      this.surface.setPointerCapture(event.pointerId);
      event.preventDefault();
      this.surface.querySelector<SVGElement>(`[data-key="${path}"]`)?.focus({ preventScroll: true });
    }
    this.select(path);
  }

  private pull(event: PointerEvent): void {
    const { drag, forms, grid, unit } = this;
    if (!drag || !forms || !event.isPrimary) return;
    const [table, object, point] = [tableOf(forms.sheet), forms.sheet.object(drag.path), this.pointOf(event)];
    const shape = shapeOf(object, table);
    const isTap = !drag.object && Math.hypot(point[0] - drag.start[0], point[1] - drag.start[1]) < 4 * unit;
    if (!shape || isTap) return;
    if (shape.form === "strip") drag.handle = 0; // it keeps to its edge
    const held = drag.handle === undefined ? shape.centre : (shape.handles[drag.handle] ?? point);
    const wanted = byAxis((axis) => held[axis] + point[axis] - drag.start[axis]);
    if (drag.handle === undefined) drag.object = movedTo(object, shape, snapped(wanted, shape.size, table, grid, 6 * unit));
    else drag.object = reshaped(object, shape, drag.handle, snapped(wanted, [0, 0], table, grid, 6 * unit), table);
    this.show(forms);
  }

  private drop(): void {
    const { path, object } = this.drag ?? {};
    this.drag = undefined;
    if (path && object) this.forms?.change((sheet) => sheet.set(path, object));
  }

  private cancel(): void {
    this.drag = undefined;
    this.redraw();
  }

  duplicate(copy: (sheet: Sheet, object: JsonObject) => JsonObject = placed): void {
    this.forms?.change((sheet) => {
      this.selected = addCopy(sheet, this.selected, copy(sheet, sheet.object(this.selected)));
    });
  }

  /** Swaps the selected object with a neighbour, which decides what is drawn on top, and keeps it selected. */
  reorder(swap: (sheet: Sheet) => unknown): void {
    this.forms?.change((sheet) => {
      swap(sheet);
      const paths = sheet.paths(objects);
      const first = sheet.edits[0]?.path ?? "";
      this.selected = first === this.selected ? (paths[paths.indexOf(first) + 1] ?? "") : first;
    });
  }

  remove(): void {
    const path = this.selected;
    this.selected = "";
    this.forms?.change((sheet) => removeObject(sheet, path));
  }

  /** An arrow moves by one step of the grid, and with Shift it resizes. */
  private nudge(step: Point, resizing: boolean): void {
    this.forms?.change((sheet) => {
      const [table, object] = [tableOf(sheet), sheet.object(this.selected)];
      const shape = shapeOf(object, table);
      if (!shape) return;
      const handle = shape.form === "box" ? 2 : shape.handles.length - 1;
      const isReshaped = (resizing || shape.form === "strip") && handle >= 0;
      const from = (isReshaped && shape.handles[handle]) || shape.centre;
      const to = snapped(
        byAxis((axis) => from[axis] + step[axis] * this.grid),
        isReshaped ? [0, 0] : shape.size,
        table,
        0.01,
        0,
      );
      sheet.set(this.selected, isReshaped ? reshaped(object, shape, handle, to, table) : movedTo(object, shape, to));
    });
  }

  private press(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const step = arrows[key];
    if (!this.selected) return;
    if (step) this.nudge(step, shiftKey);
    else if (key === "Delete" || key === "Backspace") this.remove();
    else if (key === "d" && (ctrlKey || metaKey)) this.duplicate();
    else if (key === "Escape") this.cancel();
    else return;
    event.preventDefault();
    this.surface.querySelector<SVGElement>(`[data-key="${this.selected}"]`)?.focus({ preventScroll: true });
  }
}
