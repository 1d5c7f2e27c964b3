import { asText, isObject, type Json, type JsonObject, same, valueAt } from "../lib/record.ts";
import type { Lang } from "../lib/words.ts";
import type { Edit } from "./shapes_gen.ts";

export const sheetFile = "scenario.yaml";

export const languages: Lang[] = ["fr", "en"];

export type Both = Record<Lang, string>;

/** One string stands for both languages. */
export function bothOf(value: Json): Both {
  if (!isObject(value)) return { fr: asText(value), en: asText(value) };
  return { fr: asText(value.fr ?? null), en: asText(value.en ?? null) };
}

export function textOf({ fr, en }: Both): Json {
  return fr || en ? { ...(fr && { fr }), ...(en && { en }) } : null;
}

/** A name in both languages, each standing in for the other. */
export function nameOf(value: Json): Both {
  const { fr, en } = bothOf(value);
  return { fr: fr || en, en: en || fr };
}

const offered = new Set<string>();

/** A name that the editor offers. Once it is changed in one language, the other is missing instead of wrong. */
export function stock(fr: string, en: string): Both {
  offered.add(`${fr}\n${en}`);
  return { fr, en };
}

export function isStock({ fr, en }: Both): boolean {
  return offered.has(`${fr}\n${en}`);
}

function splitPath(path: string): [holder: string, key: string] {
  const at = path.lastIndexOf(".");
  return [path.slice(0, Math.max(at, 0)), path.slice(at + 1)];
}

/** A change that the forms will not make, with what to do instead. */
export class Unsound extends Error {}

/** A draft's sheet as data. It notes the changes made to it, for the parser to make in the file. */
export class Sheet {
  readonly edits: Edit[] = [];
  private readonly data: JsonObject;

  constructor(
    data: Json,
    private readonly pack: Json,
    /** The list of objects that the board draws on: the map's own, or a card's. */
    readonly objects: string = "map.objects",
  ) {
    this.data = isObject(data) ? structuredClone(data) : {};
  }

  get(path: string): Json {
    return path ? valueAt(this.data, path) : this.data;
  }

  object(path: string): JsonObject {
    const value = this.get(path);
    return isObject(value) ? value : {};
  }

  text(path: string): string {
    return asText(this.get(path));
  }

  /** Gives the paths of a list's items or of a mapping's values. */
  paths(path: string): string[] {
    const value = this.get(path);
    return typeof value === "object" && value ? Object.keys(value).map((key) => `${path}.${key}`) : [];
  }

  /** The sheet's own value of a key, or else its pack's. */
  setting(path: string): Json {
    const [key = ""] = path.split(".");
    return valueAt(this.get(key) === null ? this.pack : this.data, path);
  }

  /** A fact, be it the sheet's own or its pack's. */
  fact(id: string): JsonObject {
    const own = this.get(`facts.${id}`);
    const fact = own === "from_pack" ? valueAt(this.pack, `facts.${id}`) : own;
    return isObject(fact) ? fact : {};
  }

  /** What an entry takes from the pack, by "from_pack" or "use", or null. */
  shared(path: string): Json {
    const [section, key] = splitPath(path);
    if (this.get(path) === "from_pack") return valueAt(this.pack, `${section}.${key}`);
    const name = this.text(`${path}.use`);
    return name && this.paths(path).length === 1 ? valueAt(this.pack, `${section}.${name}`) : null;
  }

  /** Writes what an entry takes from the pack in its place. */
  adopt(path: string): void {
    const shared = this.shared(path);
    const [section, key] = splitPath(path);
    const [first = null, ...others] = Array.isArray(shared) ? shared : [shared];
    this.set(path, first);
    for (const [i, other] of others.entries()) this.insert(section, other, Number(key) + i + 1);
  }

  /** Gives a name that nothing in the sheet or its pack has yet. */
  freeID(wanted: string): string {
    const everything = JSON.stringify([this.data, this.pack]);
    let id = wanted;
    for (let n = 2; everything.includes(`"${id}":`); n++) id = `${wanted}_${n}`;
    return id;
  }

  /** null removes a key. */
  set(path: string, value: Json): void {
    if (same(this.get(path), value)) return;
    if (value === null) {
      this.remove(path);
      return;
    }
    this.edits.push({ op: "set", path, value: structuredClone(value) });
    this.put(path, structuredClone(value));
  }

  insert(list: string, value: Json, place: number = this.paths(list).length): string {
    const items = this.get(list);
    this.edits.push({ op: "insert", path: `${list}.${place}`, value: structuredClone(value) });
    this.put(list, (Array.isArray(items) ? items : []).toSpliced(place, 0, structuredClone(value)));
    return `${list}.${place}`;
  }

  remove(path: string): void {
    const [holderPath, key] = splitPath(path);
    const holder = this.get(holderPath);
    this.edits.push({ op: "remove", path, value: null });
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else if (isObject(holder)) delete holder[key];
  }

  /** Swaps an entry with the one after it. */
  swap(path: string): void {
    const [holderPath, key] = splitPath(path);
    const holder = this.get(holderPath);
    const entries = Object.entries(holder ?? {});
    const at = entries.findIndex(([own]) => own === key);
    entries.splice(at, 2, ...entries.slice(at, at + 2).reverse());
    this.edits.push({ op: "swap", path, value: null });
    this.put(holderPath, Array.isArray(holder) ? entries.map(([, value]) => value) : Object.fromEntries(entries));
  }

  /** This must be the last change: the data does not follow. */
  retype(path: string, yaml: string): void {
    this.edits.push({ op: yaml.trim() ? "type" : "remove", path, value: yaml });
  }

  private put(path: string, value: Json): void {
    const [holderPath, key] = splitPath(path);
    const holder = this.get(holderPath);
    if (typeof holder === "object" && holder) Reflect.set(holder, key, value);
    else this.put(holderPath, { [key]: value });
  }
}

export const lastKey = (path: string): string => splitPath(path)[1];

export const siblingsOf = (sheet: Sheet, path: string): string[] => sheet.paths(splitPath(path)[0]);
