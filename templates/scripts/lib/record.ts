/** Reads and writes JSON by path, such as "zones.0.fighters.2.pa". null is a missing value. */
export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function member(holder: Json, key: string): Json {
  return typeof holder === "object" && holder !== null && Object.hasOwn(holder, key) ? ((holder as JsonObject)[key] ?? null) : null;
}

/** A screen asks for the same paths at each drawing, and cutting them up took longer than following them. */
const keysByPath = new Map<string, string[]>();

export function valueAt(root: Json, path: string): Json {
  const keys = keysByPath.get(path) ?? path.split(".");
  keysByPath.set(path, keys);
  return keys.reduce(member, root);
}

/** Longer than any list that the rules accept; keeps a hostile record from flooding the page. */
const longestList = 201;

export function asList(value: Json): Json[] {
  return Array.isArray(value) ? value.slice(0, longestList) : [];
}

export function asText(value: Json): string {
  return typeof value === "object" ? "" : String(value);
}

/** Gives a copy with one value changed. Lists and objects that this leaves empty go. */
export function withValue(root: Json, path: string, value: Json): Json {
  const [key = "", ...rest] = path.split(".");
  const inner = rest.length ? withValue(member(root, key), rest.join("."), value) : value;
  if (/^\d{1,3}$/.test(key)) {
    const old = Array.isArray(root) ? root : [];
    const list = Array.from({ length: Math.max(old.length, +key + 1) }, (_, i) => (i === +key ? inner : (old[i] ?? null)));
    while (list.at(-1) === null) list.pop();
    return list.length ? list : null;
  }
  const entries = Object.entries({ ...(isObject(root) ? root : {}), [key]: inner }).filter(([name]) => name !== key || inner !== null);
  return entries.length ? Object.fromEntries(entries) : null;
}

/** Gives a text that is the same for the same data. The Go modules give an object's keys in no set order. */
export function fingerprint(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}

/** A member that is undefined counts as missing, as it does in JSON. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}
