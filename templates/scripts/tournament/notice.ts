import { pageURL } from "../lib/addresses.ts";
import { codeOf, readCode } from "../lib/codes.ts";
import { isObject } from "../lib/record.ts";
import { t } from "../lib/words.ts";

// A notice carries a round's pairings and the standings from the large screen to the players' phones, with no server.
// One that a QR code cannot hold is cut into parts, each whole in itself for a stretch of the alphabet.

export const noticeMark = "#round=";

/** What a phone reads from across a room. */
const longestCode = 1000;

/** query opens the table's calculator, after that of the notice. */
export type Line = [name: string, table: number, side: string, opponent: string, rank: number, figures: number[], query: string];

export interface Notice {
  version: 1;
  event: string;
  name: string;
  round: number;
  title: string;
  /** When the desk last changed it. */
  time: number;
  scenario: string;
  query: string;
  columns: string[];
  part: number;
  of: number;
  lines: Line[];
}

export async function linksTo(notice: Omit<Notice, "part" | "of">): Promise<{ link: string; lines: Line[] }[]> {
  const cut = async (of: number, i: number): Promise<{ link: string; lines: Line[] }> => {
    const lines = notice.lines.slice(Math.floor((i * notice.lines.length) / of), Math.floor(((i + 1) * notice.lines.length) / of));
    return { lines, link: `${location.origin}${pageURL("event")}${noticeMark}${await codeOf({ ...notice, lines, part: i + 1, of })}` };
  };
  for (let of = 1; ; of += Math.ceil(of / 4)) {
    const parts = await Promise.all(Array.from({ length: of }, (_, i) => cut(of, i)));
    if (of >= notice.lines.length || parts.every(({ link }) => link.length <= longestCode))
      return parts.filter(({ lines }) => lines.length);
  }
}

export function checkNotice(data: unknown): Notice {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isLine = (line: unknown): boolean =>
    Array.isArray(line) &&
    [line[0], line[2], line[3], line[6]].every(isText) &&
    Array.isArray(line[5]) &&
    [line[1], line[4], ...line[5]].every(Number.isFinite);
  const { version, lines, columns, event, name, title, scenario, query } = isObject(data) ? data : ({} as Record<string, undefined>);
  const hasTexts = Array.isArray(columns) && [...columns, event, name, title, scenario, query].every(isText);
  if (version !== 1 || !hasTexts || !Array.isArray(lines) || !lines.every(isLine))
    throw new Error(t("Ce lien n’est pas celui d’une ronde.", "This link is not that of a round."));
  return data as unknown as Notice;
}

export async function readNotice(link: string): Promise<Notice> {
  return checkNotice(await readCode(link, noticeMark, 20_000));
}
