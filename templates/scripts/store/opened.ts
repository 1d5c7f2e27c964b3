import { warnUnsaved } from "../lib/notices.ts";
import { newID, read } from "../lib/storage.ts";
import type { Saved, Shelf } from "./shelf.ts";

/**
 * Something that a tab is working on. An action calls catchUp, then keep, so that two tabs add to one game, campaign,
 * draft or tournament instead of overwriting each other.
 */
export class Opened<T extends Saved> {
  /** Storage refused the last change, so this tab has the only copy. */
  unsaved = false;
  /** The stored text that this tab last saw. */
  private seen: string | null;

  /** With no shelf, nothing is stored. */
  constructor(
    private readonly shelf: Shelf<T> | undefined,
    public saved: T,
  ) {
    this.seen = this.stored();
  }

  get isStored(): boolean {
    return this.seen !== null;
  }

  /** Takes in what another tab stored, and reports whether there was anything. */
  catchUp(): boolean {
    const text = this.stored();
    if (text === this.seen || !this.shelf) return false;
    const theirs = this.shelf.load(this.saved.id);
    this.seen = text;
    if (theirs === "missing") return false;
    if (theirs === "unreadable" || this.unsaved) {
      // Neither version can give way, so this one goes on as a copy.
      this.saved = { ...this.saved, id: newID() };
      this.seen = null;
      return false;
    }
    this.saved = theirs;
    return true;
  }

  /** Reports whether the change is stored. */
  keep(changes: Partial<T>): boolean {
    this.saved = { ...this.saved, ...changes };
    if (!this.shelf) return false;
    this.unsaved = !this.shelf.put(this.saved);
    warnUnsaved(this.unsaved);
    this.seen = this.stored();
    return !this.unsaved;
  }

  /** Keeps what follows from the rest, such as a score. It neither brings back what was deleted nor undoes another tab's work. */
  note(changes: Partial<T>): void {
    if (this.isStored && this.stored() === this.seen) this.keep(changes);
    else this.saved = { ...this.saved, ...changes };
  }

  private stored(): string | null {
    return this.shelf ? read(this.shelf.keyOf(this.saved.id)) : null;
  }
}
