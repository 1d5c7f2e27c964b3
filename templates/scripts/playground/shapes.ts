import { asList, type JsonObject } from "../lib/record.ts";
import { type Point, pointOf } from "./settings.ts";

// The geometry of a map's objects, in the table's unit.

export interface Shape {
  form: "box" | "circle" | "strip" | "polygon" | "line" | "point";
  centre: Point;
  size: Point;
  /** What can be dragged to reshape it. */
  handles: Point[];
}

export const tidy = (n: number): number => Math.round(n * 100) / 100;

export const byAxis = (figure: (axis: 0 | 1) => number): Point => [tidy(figure(0)), tidy(figure(1))];

const edges: Record<string, { axis: 0 | 1; far: boolean; opposite: string }> = {
  left: { axis: 0, far: false, opposite: "right" },
  right: { axis: 0, far: true, opposite: "left" },
  top: { axis: 1, far: false, opposite: "bottom" },
  bottom: { axis: 1, far: true, opposite: "top" },
};

function through(form: Shape["form"], handles: Point[]): Shape {
  const low = byAxis((axis) => Math.min(...handles.map((point) => point[axis])));
  const high = byAxis((axis) => Math.max(...handles.map((point) => point[axis])));
  return { form, handles, centre: byAxis((axis) => (low[axis] + high[axis]) / 2), size: byAxis((axis) => high[axis] - low[axis]) };
}

function strip(object: JsonObject, table: Point): Shape | undefined {
  const [edge, depth] = [edges[String(object.edge)], object.depth];
  if (!edge || typeof depth !== "number") return undefined;
  const inward = (by: number): Point => byAxis((axis) => (axis !== edge.axis ? table[axis] / 2 : edge.far ? table[axis] - by : by));
  return {
    form: "strip",
    centre: inward(depth / 2),
    size: byAxis((axis) => (axis === edge.axis ? depth : table[axis])),
    handles: [inward(depth)],
  };
}

const cornerSigns: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** An object that is repeated, placed by cells or taken from the pack has none. */
export function shapeOf(object: JsonObject, table: Point): Shape | undefined {
  if (object.count || object.cells) return undefined;
  if (object.edge) return strip(object, table);
  const [centre, size, from, to] = [object.at, object.size, object.from, object.to].map(pointOf);
  const corners = asList(object.points ?? null).map(pointOf);
  if (corners.length && corners.every((corner) => corner !== undefined)) return through("polygon", corners);
  if (from && to) return through("line", [from, to]);
  if (!centre) return undefined;
  const { radius } = object;
  if (typeof radius === "number")
    return { form: "circle", centre, size: [2 * radius, 2 * radius], handles: [[centre[0] + radius, centre[1]]] };
  if (!size) return { form: "point", centre, size: [0, 0], handles: [] };
  return {
    form: "box",
    centre,
    size,
    handles: cornerSigns.map((signs) => byAxis((axis) => centre[axis] + (signs[axis] * size[axis]) / 2)),
  };
}

function withPoints(object: JsonObject, move: (point: Point) => Point): JsonObject {
  const changed = { ...object };
  for (const key of ["at", "from", "to"]) {
    const point = pointOf(object[key]);
    if (point) changed[key] = move(point);
  }
  if (object.points) changed.points = asList(object.points).map((corner) => move(pointOf(corner) ?? [0, 0]));
  return changed;
}

/** Gives the object at the same place of a table of another size. */
export function respread(object: JsonObject, from: Point, to: Point): JsonObject {
  return withPoints(object, (point) => byAxis((axis) => (point[axis] * to[axis]) / from[axis]));
}

/** Gives the object in another unit. */
export function converted(object: JsonObject, ratio: number): JsonObject {
  const changed = withPoints(object, (point) => byAxis((axis) => point[axis] * ratio));
  const size = pointOf(object.size);
  if (size) changed.size = byAxis((axis) => size[axis] * ratio);
  for (const key of ["radius", "depth", "width"]) if (typeof object[key] === "number") changed[key] = tidy(object[key] * ratio);
  return changed;
}

export function movedTo(object: JsonObject, shape: Shape, centre: Point): JsonObject {
  return withPoints(object, (point) => byAxis((axis) => point[axis] + centre[axis] - shape.centre[axis]));
}

/** Gives the object with one of its handles at a point. */
export function reshaped(object: JsonObject, shape: Shape, handle: number, to: Point, table: Point): JsonObject {
  const smallest = 0.5;
  const edge = edges[String(object.edge)];
  if (edge) return { ...object, depth: tidy(Math.max(smallest, edge.far ? table[edge.axis] - to[edge.axis] : to[edge.axis])) };
  if (shape.form === "circle")
    return { ...object, radius: tidy(Math.max(smallest, ...byAxis((axis) => Math.abs(to[axis] - shape.centre[axis])))) };
  if (shape.form === "line") return { ...object, [handle ? "to" : "from"]: to };
  if (shape.form === "polygon") return { ...object, points: shape.handles.with(handle, to) };
  const { centre, size } = through("box", [to, shape.handles[(handle + 2) % 4] ?? to]);
  return { ...object, at: centre, size: byAxis((axis) => Math.max(smallest, size[axis])) };
}

/** Gives the object as the other side of the table has it. */
export function mirrored(object: JsonObject, across: 0 | 1, table: Point, sides: string[]): JsonObject {
  const changed = withPoints(object, (point) => byAxis((axis) => (axis === across ? table[axis] - point[axis] : point[axis])));
  const edge = edges[String(object.edge)];
  if (edge) changed.edge = edge.opposite;
  if (object.side) changed.side = sides[(sides.indexOf(String(object.side)) + 1) % sides.length] ?? null;
  return changed;
}

/** Gives the object as it is after a half turn around the table's centre. */
export function turned(object: JsonObject, table: Point, sides: string[]): JsonObject {
  return withPoints(mirrored(object, 0, table, sides), ([x, y]) => [x, tidy(table[1] - y)]);
}

/** Brings a centre to an edge or a centre line that is within reach, or else to the grid, and keeps it on the table. */
export function snapped(centre: Point, size: Point, table: Point, grid: number, reach: number): Point {
  return byAxis((axis) => {
    const [half, middle] = [Math.min(size[axis], table[axis]) / 2, table[axis] / 2];
    const guides = [middle, half, table[axis] - half];
    const guide = guides.find((place) => Math.abs(place - centre[axis]) <= reach);
    return Math.min(Math.max(guide ?? Math.round(centre[axis] / grid) * grid, half), table[axis] - half);
  });
}

/** Gives a place that none of the shapes has: on the centre line first, then further and further from it. */
export function freeSpot(taken: Shape[], table: Point): Point {
  const [columns, rows] = [
    [6, 4, 8, 5, 7, 3, 9, 2, 10, 1, 11],
    [3, 1, 5, 2, 4],
  ];
  const spots = columns.flatMap((column) =>
    rows.map((row): Point => [Math.round((table[0] * column) / 12), Math.round((table[1] * row) / 6)]),
  );
  const isFree = ([x, y]: Point): boolean =>
    taken.every(({ centre }) => Math.hypot(centre[0] - x, centre[1] - y) >= Math.min(...table) / 12);
  return spots.find(isFree) ?? [tidy(1 + (taken.length % table[0])), 1];
}
