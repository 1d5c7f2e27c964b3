import { pageURL } from "../lib/addresses.ts";
import { asList, asText, type Json, valueAt, withValue } from "../lib/record.ts";
import { type Game, newGame } from "./game.ts";
import type { Sheet } from "./shapes_gen.ts";

// An invitation is an address that opens a calculator on a game that is set up: a round sheet's QR code, or a mission's.

interface Parameter {
  name: string;
  /** Its place in the record. */
  path: string;
  kind: "number" | "text" | "flag" | "ids" | "cards";
}

function parametersOf(sheet: Sheet): Parameter[] {
  const sizes = (sheet.facts ?? []).filter(({ kind, each }) => kind === "army" && !each);
  const missions = (sheet.decks ?? []).filter(({ mission }) => mission);
  const own = (path: string, kind: Parameter["kind"]): Parameter => ({ name: path, path, kind });
  return [
    ...sizes.map(({ id }): Parameter => ({ name: id, path: `facts.${id}`, kind: "number" })),
    ...missions.map(({ id }) => own(`cards.${id}`, "cards")),
    { name: "event", path: "event.id", kind: "text" },
    { name: "round", path: "event.round", kind: "number" },
    { name: "table", path: "event.table", kind: "number" },
    { name: "players", path: "event.players", kind: "ids" },
    ...sheet.sides.map(({ id }) => own(`names.${id}`, "text")),
    ...(sheet.fewest_sides ? sheet.sides.map(({ id }) => own(`absent.${id}`, "flag")) : []),
    ...(sheet.teams_optional ? [own("teams", "flag")] : []),
  ];
}

export const parameterNames = (sheet: Sheet): string[] => parametersOf(sheet).map(({ name }) => name);

function readValue(typed: string, kind: Parameter["kind"]): Json {
  if (!typed) return null;
  if (kind === "number") return Number(typed) > 0 ? Number(typed) : null;
  if (kind === "cards") return typed.split(",").map((card) => ({ card: card.trim().toLowerCase() }));
  if (kind === "ids") return typed.split(",", 2);
  return kind === "flag" ? true : typed.slice(0, 100);
}

function writeValue(value: Json, kind: Parameter["kind"]): string {
  if (kind === "flag") return value === true ? "1" : "";
  if (kind === "ids") return asList(value).map(asText).join();
  if (kind !== "cards") return asText(value);
  return asList(value)
    .map((entry) => asText(valueAt(entry, "card")))
    .join();
}

export function invitedGame(sheet: Sheet, query: URLSearchParams): Game {
  const read = ({ name, kind }: Parameter): Json => readValue(query.get(name)?.trim().slice(0, 1000) ?? "", kind);
  return parametersOf(sheet).reduce<Json>((game, own) => withValue(game, own.path, read(own)), newGame(sheet.id)) as Game;
}

export function queryOf(sheet: Sheet, game: Json): URLSearchParams {
  const pairs = parametersOf(sheet).map(({ name, path, kind }) => [name, writeValue(valueAt(game, path), kind)]);
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

export function invitationTo(sheet: Sheet, game: Json): string {
  return `${location.origin}${pageURL(sheet.id)}?${queryOf(sheet, game)}#calculator`;
}
