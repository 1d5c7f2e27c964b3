import { showQuantities } from "../calculator/quantities.ts";
import { Rules } from "../game/rules.ts";
import type { Fact, Piece, Position, Sheet } from "../game/shapes_gen.ts";
import { all, el, one, setText } from "../lib/dom.ts";
import { gridOf } from "../lib/grid.ts";
import { qrCode } from "../lib/qr.ts";
import { labelled, say, t, writePoints } from "../lib/words.ts";
import { chapterOf, type Fetched, fetchPage, fetchPath, rulePagesOf } from "./pages.ts";
import { Unprintable } from "./printout.ts";

// What an organiser prints for a tournament day.

export type RoundPlan = {
  scenario: string;
  /** In the scenario's own unit. Without one, or for a scenario that has only one size, the round has the usual size. */
  army?: number;
};

export interface Round extends Fetched {
  number: number;
  name: string;
  /** The scenario's quantities at the round's army size. */
  position: Position;
  /** That size with its unit, or "". */
  format: string;
  /** What opens its calculator at that size. */
  query: Record<string, string>;
}

export function armyFactOf(sheet: Sheet | undefined): Fact | undefined {
  return sheet?.facts?.find(({ kind, each }) => kind === "army" && !each);
}

export async function prepareRounds(plans: RoundPlan[]): Promise<Round[]> {
  const pages = await Promise.all(plans.map(({ scenario }) => fetchPath(scenario)));
  return atSizes(
    pages,
    plans.map(({ army }) => army),
  );
}

/** Gives those of the pages that have a sheet, each with its quantities at an army size. */
export async function atSizes(pages: Fetched[], sizes: (number | undefined)[]): Promise<Round[]> {
  const rules = await Rules.load(...pages.flatMap(({ sheet }) => sheet ?? []));
  return pages.flatMap((page, i) => {
    if (!page.sheet) return [];
    const fact = armyFactOf(page.sheet);
    const size = fact ? (sizes[i] ?? fact.default) : page.sheet.army?.size;
    const facts = fact && size ? { [fact.id]: size } : {};
    const { position, refusal } = rules.play(page.sheet, { facts });
    if (refusal && refusal.fact === fact?.id) throw new Unprintable(labelled(page.title, refusal.message));
    const format = size ? writePoints(size, page.sheet.army?.unit ?? {}) : "";
    const query = fact && size ? { [fact.id]: String(size) } : {};
    return { ...page, number: i + 1, name: t(`Ronde ${i + 1}`, `Round ${i + 1}`), position, format, query };
  });
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

/** null stands for a piece that the scenario does not count. */
type Pieces = Map<string, number | null>;

/** Any card, token or counter can stand for another, so the day counts those by kind. */
const interchangeable: Record<string, string> = {
  card: t("Cartes", "Cards"),
  token: t("Pions", "Tokens"),
  counter: t("Marqueurs", "Counters"),
};

/** Gives what one table needs. */
function piecesOf({ sheet, position }: Round, nameOf: (piece: Piece) => string): Pieces {
  const pieces: Pieces = new Map();
  for (const [i, piece] of (sheet?.pieces ?? []).entries()) {
    const name = nameOf(piece);
    pieces.set(name, piece.count ? (pieces.get(name) ?? 0) + (position.pieces[i] ?? 0) : null);
  }
  return pieces;
}

function packingGrid(title: string, pieces: Pieces, tables: number): HTMLElement[] {
  const rows = [...pieces].map(([name, count]) =>
    count === null ? [name, t("au besoin", "as needed"), "–"] : [name, String(count), String(count * tables)],
  );
  const none = el("p", {}, t("Rien de particulier.", "Nothing special."));
  return [el("h3", {}, title), rows.length ? gridOf([t("Matériel", "Pieces"), t("Par table", "Per table"), "Total"], rows) : none];
}

export function packingList(rounds: Round[], tables: number): HTMLElement {
  const day: Pieces = new Map();
  const pooled = ({ kind, label, count }: Piece): string => (count && interchangeable[kind]) || say(label);
  for (const [name, count] of rounds.flatMap((round) => [...piecesOf(round, pooled)]))
    day.set(name, count === null ? (day.get(name) ?? null) : Math.max(day.get(name) ?? 0, count));
  const reuse = t(
    "Une pièce ressert d’une ronde à l’autre : la journée demande son plus grand nombre, pas la somme.",
    "A piece serves again in later rounds, so the day needs its largest number, not the sum.",
  );
  const own = ({ label }: Piece): string => say(label);
  return el(
    "section",
    { class: "packing" },
    el("h2", { class: "booklet-title" }, t("Matériel à prévoir", "Packing list")),
    el("p", {}, `${labelled("Tables", String(tables))}. ${reuse}`),
    ...packingGrid(t("Pour la journée", "For the day"), day, tables),
    ...rounds.flatMap((round) => packingGrid(joined(labelled(round.name, round.title), round.format), piecesOf(round, own), tables)),
  );
}

/** Each scenario once at each size, with its rulings, then the general rules that they use. */
export async function playersBooklet(rounds: Round[]): Promise<HTMLElement[]> {
  const alike = (round: Round): Round[] => rounds.filter(({ url, format }) => url === round.url && format === round.format);
  const general = await Promise.all([...new Set(rounds.flatMap(rulePagesOf))].map(fetchPage));
  const chapters = rounds
    .filter((round) => alike(round)[0] === round)
    .map((round) => {
      const chapter = chapterOf(round, ".blank-sheet");
      showQuantities(chapter, round.position);
      const when = alike(round).map(({ name }) => name);
      setText(one(".title .kicker", chapter), joined(when.join(", "), round.format));
      return chapter;
    });
  return [...chapters, ...general.filter(({ page }) => !page.querySelector(".blank-sheet")).map((page) => chapterOf(page))];
}

/** One table of a round. */
export interface Seating {
  table: number;
  /** Each side's player. */
  names?: Record<string, string>;
  /** The tournament that waits for the result. */
  event?: string;
}

export function calculatorURL(round: Pick<Round, "url" | "number" | "query">, { table, names = {}, event }: Seating): string {
  const query = new URLSearchParams({ ...round.query, ...(event && { event }), round: String(round.number), table: String(table) });
  for (const [side, name] of Object.entries(names)) query.set(`names.${side}`, name);
  return `${location.origin}${round.url}?${query}#calculator`;
}

export function roundSheets(round: Round, seatings: Seating[]): Promise<HTMLElement[]> {
  const sheetFor = async (seating: Seating): Promise<HTMLElement> => {
    const sheet = document.importNode(one(".blank-sheet", round.page), true);
    const address = calculatorURL(round, seating);
    showQuantities(sheet, round.position);
    setText(one("[data-round-and-table]", sheet), joined(round.name, `Table ${seating.table}`, round.format));
    for (const cell of all("[data-player]", sheet)) setText(cell, seating.names?.[cell.dataset.player ?? ""] ?? "");
    one("header", sheet).append(await qrCode(address).catch(() => address)); // a site can be built without QR codes
    return sheet;
  };
  return Promise.all(seatings.map(sheetFor));
}
