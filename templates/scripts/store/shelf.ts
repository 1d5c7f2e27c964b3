import { isObject, type JsonObject } from "../lib/record.ts";
import { idsOf, read, write } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { askToPersist } from "./persistence.ts";

/** What every game, army, campaign, draft and tournament has once it is stored. */
export interface Saved {
  version: 1;
  id: string;
  updated: number;
  /** Counts the writes, for a tab to see that its copy of the storage is behind. */
  revision?: number;
}

export function checkVersion(data: JsonObject, known: number[] = [1]): void {
  if (!known.includes((data.version ?? 1) as number))
    throw new Error(t("Ceci vient d’une version plus récente du site.", "This comes from a newer version of the site."));
}

/** Leaves out what only serves the browser that holds it. */
export function forFile(saved: Saved): object {
  return { ...saved, revision: undefined, shown: undefined, ...("undo" in saved && { undo: [], redo: [] }) };
}

/** All that is stored of one kind, under the keys "kind:id". */
export class Shelf<T extends Saved> {
  constructor(
    readonly kind: string,
    /** Throws on what it cannot read. */
    private readonly readOwn: (data: JsonObject) => Omit<T, keyof Saved>,
  ) {}

  keyOf(id: string): string {
    return `${this.kind}:${id}`;
  }

  parse(data: unknown, id: string): T {
    const stored = isObject(data) ? data : {};
    checkVersion(stored);
    return { version: 1, id, updated: Number(stored.updated) || 0, revision: Number(stored.revision) || 0, ...this.readOwn(stored) } as T;
  }

  load(id: string): T | "missing" | "unreadable" {
    const text = read(this.keyOf(id));
    try {
      return text === null ? "missing" : this.parse(JSON.parse(text), id);
    } catch {
      return "unreadable";
    }
  }

  find(id: string | null | undefined): T | undefined {
    const found = id ? this.load(id) : undefined;
    return typeof found === "object" ? found : undefined;
  }

  /** The latest comes first. */
  list(): T[] {
    return idsOf(this.kind)
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.updated - a.updated);
  }

  /** Gives the keys of what cannot be read. It stays where it is, for its owner to export. */
  unreadable(): string[] {
    return idsOf(this.kind)
      .filter((id) => this.load(id) === "unreadable")
      .map((id) => this.keyOf(id));
  }

  /** Reports whether it worked. */
  put(saved: T): boolean {
    askToPersist();
    return write(this.keyOf(saved.id), JSON.stringify(saved));
  }
}
