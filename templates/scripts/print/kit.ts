import { missionName } from "../calculator/mission.ts";
import type { Game } from "../game/game.ts";
import { invitationTo } from "../game/invitation.ts";
import type { Chapter, Piece } from "../game/shapes_gen.ts";
import { all, one } from "../lib/dom.ts";
import { gridOf } from "../lib/grid.ts";
import { patch } from "../lib/patch.ts";
import { drawCode } from "../lib/qr.ts";
import { asText, type Json, valueAt } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { loadModule } from "../lib/wasm.ts";
import { labelled, say, t, writePoints } from "../lib/words.ts";
import { chapterAt, chapterView, type SetUp, setUp, showSetUp } from "./chapters.ts";

// What an organiser prints for a tournament day.

export type RoundPlan = {
  /** Missing in a round of any game. */
  scenario?: string;
  /** In the scenario's own unit. Without one, the round has the usual size. */
  army?: number;
  cards?: Json;
};

export interface Round extends SetUp {
  number: number;
  chapter: Chapter;
  /** Its army size and its mission, in words. */
  format: string;
}

export const roundName = (round: number): string => t(`Ronde ${round}`, `Round ${round}`);

const joined = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

export async function prepareRound({ scenario = "", army, cards }: RoundPlan, number: number): Promise<Round> {
  const chapter = await chapterAt(scenario);
  const { rules, game } = await setUp(chapter, army, cards);
  const { sheet } = rules;
  const size = army || sheet.facts?.find(({ kind, each }) => kind === "army" && !each)?.default || sheet.army?.size;
  const mission = missionName({ sheet, position: rules.play(game).position });
  return { rules, game, chapter, number, format: joined(size ? writePoints(size, sheet.army?.unit ?? {}) : "", mission) };
}

/** null stands for a piece that the scenario does not count. */
type Pieces = Map<string, number | null>;

/** Any card, token or counter can stand for another, so the day counts those by kind. */
const interchangeable: Record<string, string> = {
  card: t("Cartes", "Cards"),
  token: t("Pions", "Tokens"),
  counter: t("Marqueurs", "Counters"),
};

/** Gives what one table needs. Until a mission is fixed, that is what any of its cards may ask for. */
function piecesOf({ rules, game }: Round, nameOf: (piece: Piece) => string): Pieces {
  const { pieces: counts = [], decks = [] } = rules.play(game).position;
  const mayCome = (name: string): boolean =>
    decks.some(({ deck, cards = [], left = [] }) => [...left, ...cards.map(({ card }) => card)].some((card) => `${deck}.${card}` === name));
  const pieces: Pieces = new Map();
  for (const [i, piece] of (rules.sheet.pieces ?? []).entries()) {
    const name = nameOf(piece);
    if (!piece.card || mayCome(piece.card)) pieces.set(name, piece.count ? (pieces.get(name) ?? 0) + (counts[i] ?? 0) : null);
  }
  return pieces;
}

function packingGrid(title: string, pieces: Pieces, tables: number): Child {
  const rows = [...pieces].map(([name, count]) =>
    count === null ? [name, t("au besoin", "as needed"), "–"] : [name, String(count), String(count * tables)],
  );
  const none = el("p", {}, t("Rien de particulier.", "Nothing special."));
  return [el("h3", {}, title), rows.length ? gridOf([t("Matériel", "Pieces"), t("Par table", "Per table"), "Total"], rows) : none];
}

export function packingList(rounds: Round[], tables: number): View {
  const day: Pieces = new Map();
  const pooled = ({ kind, label, count }: Piece): string => (count && interchangeable[kind]) || say(label);
  for (const [name, count] of rounds.flatMap((round) => [...piecesOf(round, pooled)]))
    day.set(name, count === null ? (day.get(name) ?? null) : Math.max(day.get(name) ?? 0, count));
  const reuse = t(
    "Une pièce ressert d’une ronde à l’autre : la journée demande son plus grand nombre, pas la somme.",
    "A piece serves again in later rounds, so the day needs its largest number, not the sum.",
  );
  const own = ({ label }: Piece): string => say(label);
  const titleOf = ({ number, chapter, format }: Round): string => joined(labelled(roundName(number), chapter.title), format);
  return el(
    "section",
    { class: "packing" },
    el("h2", { class: "booklet-title" }, t("Matériel à prévoir", "Packing list")),
    el("p", {}, `${labelled("Tables", String(tables))}. ${reuse}`),
    packingGrid(t("Pour la journée", "For the day"), day, tables),
    rounds.map((round) => packingGrid(titleOf(round), piecesOf(round, own), tables)),
  );
}

/** Each scenario once in each format, with its rulings, then the general rules that they use. */
export async function playersBooklet(rounds: Round[]): Promise<View[]> {
  const alike = (round: Round): Round[] => rounds.filter(({ chapter, format }) => chapter === round.chapter && format === round.format);
  const general = await Promise.all([...new Set(rounds.flatMap(({ chapter }) => chapter.rules ?? []))].map(chapterAt));
  const scenarioOf = (round: Round): View =>
    chapterView(round.chapter, { key: `${round.number} ${round.format}` }, (chapter) => {
      showSetUp(chapter, round);
      const when = alike(round).map(({ number }) => roundName(number));
      for (const kicker of all(".title .kicker", chapter)) patch(kicker, joined(when.join(", "), round.format));
    });
  return [
    ...rounds.filter((round) => alike(round)[0] === round).map(scenarioOf),
    ...general.map((page) => chapterView(page, { class: "runs-on" })),
  ];
}

/** One sheet for each game. Its QR code opens that game, whose result can then go to the desk. */
export async function roundSheets(round: Round, games: Game[]): Promise<View[]> {
  const codes = await loadModule("codes").catch(() => undefined); // a site can be built without QR codes
  const sheetFor = (game: Game): View => {
    const address = invitationTo(round.rules.sheet, game);
    const place = joined(roundName(round.number), `Table ${asText(valueAt(game, "event.table"))}`, round.format);
    const drawn = (sheet: HTMLElement): void => {
      showSetUp(sheet, { rules: round.rules, game });
      patch(one("[data-round-and-table]", sheet), place);
      for (const cell of all("[data-player]", sheet)) patch(cell, asText(valueAt(game, `names.${cell.dataset.player}`)));
      patch(one("[data-code]", sheet), codes ? drawCode(codes, address) : address);
    };
    return el("div", { key: address, html: round.chapter.paper ?? "", drawn });
  };
  return games.map(sheetFor);
}
