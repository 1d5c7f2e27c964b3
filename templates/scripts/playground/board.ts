import { around } from "../lib/dom.ts";
import { letterOf } from "../lib/keys.ts";
import { asText, type JsonObject } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, svg, type View } from "../lib/view.ts";
import { say, t, writeNumber } from "../lib/words.ts";
import type { Forms } from "./controls.ts";
import { addCopy, placed, removeObject } from "./objectives.ts";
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

function outline({ form, centre: [x, y], size: [width, height], handles }: Shape, unit: number): View {
  if (form === "polygon" || form === "line") return svg("polygon", { points: handles.join(" ") });
  if (form === "box" || form === "strip") return svg("rect", { x: x - width / 2, y: y - height / 2, width, height });
  return svg("circle", { cx: x, cy: y, r: Math.abs(width / 2) || 12 * unit });
}

/** The map as a drawing board: the generator's own drawing, under shapes that can be dragged. */
export class Board {
  selected = "";
  grid = 1;
  /** The list of objects that is being drawn on. */
  layer = "map.objects";
  /** The address of a picture to trace over. */
  tracing: string | undefined;
  private drawing: { html: string; scale: number } | undefined;
  private forms: Forms | undefined;
  private drag: Drag | undefined;
  private surface: SVGSVGElement | undefined;

  select(path: string): void {
    this.selected = path;
  }

  drawOn(layer: string): void {
    [this.layer, this.selected] = [layer, ""];
  }

  /** Takes the drawing of the preview's map, or none when that is out of date. */
  showDrawing(map: SVGSVGElement | null): void {
    const html = map?.innerHTML.replace(/<[^>]* data-holder=[^>]*>/g, "<g>").replace(/(<g data-card="[^"]*")[^>]*>/g, "$1 hidden>") ?? "";
    this.drawing = map ? { html, scale: Number(map.dataset.scale) } : undefined;
  }

  view(forms: Forms): View {
    this.forms = forms;
    const [width, height] = tableOf(forms.sheet);
    const margin = 32 * this.unit;
    const { drawing, tracing } = this;
    const [, deck, , card] = this.layer.split(".");
    const html = drawing?.html.replace(`data-card="${deck}.${card}" hidden`, "") ?? "";
    const attributes = {
      key: "board",
      class: `drawing-board ${drawing ? "drawn" : ""} ${tracing ? "traced" : ""}`,
      role: "group",
      "aria-label": t("Planche à dessin", "Drawing board"),
      viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`,
      onpointerdown: (event: PointerEvent) => this.grab(event),
      onpointermove: this.drag && ((event: PointerEvent) => this.pull(event)),
      onpointerup: () => this.drop(),
      onpointercancel: () => this.cancel(),
      onkeydown: (event: KeyboardEvent) => this.press(event),
      // The page still scrolls from the bare table. Safari ignores touch-action on the shapes of an SVG.
      ontouchstart: (event: TouchEvent) => around(event.target, "[data-object]") && event.preventDefault(),
    };
    const plan = drawing && svg("g", { class: "plan", transform: `scale(${1 / drawing.scale})`, html });
    const onfocusin = ({ target }: Event): void => this.select(around(target, "[data-object]")?.dataset.object ?? "");
    return svg(
      "svg",
      attributes,
      tracing && svg("image", { preserveAspectRatio: "none", class: "tracing", href: tracing, width, height }),
      svg("g", { "aria-hidden": "true", class: "underlay" }, plan),
      svg("g", { onfocusin }, this.overlay(forms.sheet)),
    );
  }

  private overlay(sheet: Sheet): Child {
    const [width, height] = tableOf(sheet);
    const shapeAt = (path: string): Shape | undefined =>
      shapeOf((this.drag?.path === path && this.drag.object) || sheet.object(path), [width, height]);
    // Small things lie on top, or a zone would keep them out of reach.
    const area = (path: string): number => (shapeOf(sheet.object(path), [width, height])?.size ?? [0]).reduce((x, y) => x * y);
    const shapes = sheet
      .paths(sheet.objects)
      .sort((a, b) => area(b) - area(a))
      .map((path) => {
        const shape = shapeAt(path);
        const attributes = {
          "data-object": path,
          key: path,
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
      { key: "marks" },
      ...(chosen ? this.handles(chosen) : []),
      ...(chosen && this.drag?.object ? this.distances(chosen) : []),
    );
    return [guides, shapes, marks];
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
    const label = ([x, y]: Point, text: string): View => svg("text", { x, y, "font-size": 20 * this.unit }, text);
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
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.surface?.getScreenCTM()?.inverse());
    return [x, y];
  }

  private grab(event: PointerEvent): void {
    if (!event.isPrimary || event.button) return;
    this.surface = event.currentTarget as SVGSVGElement;
    const { object: path = "", handle } = around(event.target, "[data-object]")?.dataset ?? {};
    if (path) {
      this.drag = { path, handle: handle === undefined ? undefined : Number(handle), start: this.pointOf(event) };
      this.surface.setPointerCapture(event.pointerId);
      event.preventDefault();
      this.focusOn(path);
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
  }

  private drop(): void {
    const { path, object } = this.drag ?? {};
    this.drag = undefined;
    if (path && object) this.forms?.change((sheet) => sheet.set(path, object));
  }

  private cancel(): void {
    this.drag = undefined;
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
      const paths = sheet.paths(sheet.objects);
      const first = sheet.edits[0]?.path ?? "";
      if (sheet.edits.some(({ op }) => op !== "swap")) this.selected = "";
      else this.selected = first === this.selected ? (paths[paths.indexOf(first) + 1] ?? "") : first;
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
    // A drag holds an object by its place in the list, which any change could give to another.
    if (step || key === "Delete" || key === "Backspace" || ctrlKey || metaKey) this.cancel();
    if (step) this.nudge(step, shiftKey);
    else if (key === "Delete" || key === "Backspace") this.remove();
    else if (letterOf(event) === "d" && (ctrlKey || metaKey)) this.duplicate();
    else if (key === "Escape") this.cancel();
    else return;
    event.preventDefault();
    redraw(() => this.focusOn(this.selected));
  }

  private focusOn(path: string): void {
    document.querySelector<SVGElement>(`.drawing-board [data-object="${path}"][tabindex]`)?.focus({ preventScroll: true });
  }
}
