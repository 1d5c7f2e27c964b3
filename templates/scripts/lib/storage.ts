import { base } from "./addresses.ts";

// Sites of one GitHub account share an origin, and so a storage.
const prefix = `scenarium:${base}:`;

/** Storage can be full or blocked; nothing here throws. */
function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export function read(key: string): string | null {
  return attempt(() => localStorage.getItem(prefix + key), null);
}

/** Reports whether it worked. null removes the key. */
export function write(key: string, text: string | null): boolean {
  return attempt(() => {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    return true;
  }, false);
}

/** Gives the ids of the keys "kind:id". */
export function idsOf(kind: string): string[] {
  const start = `${prefix}${kind}:`;
  return attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

/** Hears of what other tabs store, also while this page was frozen in the back-and-forward cache. */
export function onStorage(changed: () => void, signal?: AbortSignal): void {
  const options = signal ? { signal } : {};
  addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && changed(), options);
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), options);
}

/** Names a key for the browser's locks, which the sites of an origin also share. */
export const lockName = (key: string): string => prefix + key;

export function newID(): string {
  return Date.now().toString(36) + (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
}
