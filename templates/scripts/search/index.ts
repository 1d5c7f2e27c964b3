import { base, download } from "../lib/addresses.ts";
import { lang } from "../lib/words.ts";
import { oneSlip, singular } from "./fold.ts";

// The files that cmd/internal/search writes.

export interface Manifest {
  shards: [firstWord: string, file: string][];
  pages: string[];
  titleLengths: string;
}

export interface Page {
  path: string;
  title: string;
  pack: string;
  scored?: boolean;
  sections: { anchor?: string; heading?: string; text: string }[];
}

/** A word of the index that a typed word may stand for. */
export interface Match {
  word: string;
  quality: number; // 1 for the word itself
  postings: [page: number, weight: number][];
}

const files = new Map<string, Promise<unknown>>();

function fetchOnce<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
  const file = files.get(name) ?? download(`${base}search/${lang}${name}`).then(read);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file as Promise<T>;
}

export const loadManifest = (): Promise<Manifest> => fetchOnce(".json", (response) => response.json());

export const loadPage = (hash: string): Promise<Page> => fetchOnce(`/${hash}.json`, (response) => response.json());

function loadShard(file: string): Promise<[word: string, postings: string][]> {
  return fetchOnce(`/${file}`, async (response) =>
    Array.from((await response.text()).matchAll(/^(\S+) (.*)$/gm), ([, word = "", postings = ""]) => [word, postings]),
  );
}

function readPostings(line: string): Match["postings"] {
  let page = 0;
  return Array.from(line.matchAll(/(\S+) (\S+)/g), ([, gap = "", weight = ""]) => {
    page += Number.parseInt(gap, 36);
    return [page, Number.parseInt(weight, 36)];
  });
}

async function scan(shards: Manifest["shards"], rate: (word: string) => number): Promise<Match[]> {
  const words = (await Promise.all(shards.map(([, file]) => loadShard(file)))).flat();
  return words.flatMap(([word, line]) => {
    const quality = rate(word);
    return quality ? [{ word, quality, postings: readPostings(line) }] : [];
  });
}

/** An index this small is searched whole for a typo; in a larger one, the first letter must be right. */
const fewShards = 20;

export async function matchesOf(typed: string, { shards }: Manifest): Promise<Match[]> {
  const holding = (start: string): Manifest["shards"] =>
    shards.filter(([first], i) => first < `${start}\uffff` && (shards[i + 1]?.[0] ?? "\uffff") > start);
  const stem = singular(typed);
  const start = stem.slice(0, Math.max(2, stem.length - 1));
  const matches = await scan(holding(start), (word) => {
    if (!word.startsWith(start)) return 0;
    if (word === typed) return 1;
    if (singular(word) === stem) return 0.9;
    return word.startsWith(typed) && !/^\d/.test(typed) ? 0.6 : 0;
  });
  if (matches.length || typed.length < 4) return matches;
  const likeness = (word: string): number => {
    if (oneSlip(typed, word)) return 0.8;
    if (stem.length > 4 && oneSlip(stem, singular(word))) return 0.7;
    return typed.length > 5 && oneSlip(typed, word.slice(0, typed.length)) ? 0.4 : 0;
  };
  const near = await scan(holding(typed.charAt(0)), (word) => (word[0] === typed[0] ? likeness(word) : 0));
  return near.length || shards.length > fewShards ? near : scan(shards, likeness);
}
