import { warnUnsaved } from "../lib/notices.ts";
import { t } from "../lib/words.ts";
import { Opened } from "../store/opened.ts";
import { drafts, type Images, loadImages, type SavedDraft, storeImages } from "./drafts.ts";
import type { Draft } from "./shapes_gen.ts";

/** New contents by file name. null removes a file. */
type Files = Record<string, string | null>;

export interface Changes {
  texts?: Files;
  images?: Files;
}

interface Step {
  /** The field that was typed in, or "". */
  typedIn: string;
  time: number;
  before: Required<Changes>;
  after: Required<Changes>;
}

const mostSteps = 200;
const typingPause = 1500; // ms

function pick(files: Record<string, string>, names: Files): Files {
  return Object.fromEntries(Object.keys(names).map((name) => [name, files[name] ?? null]));
}

function withFiles(files: Record<string, string>, changes: Files): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...files, ...changes }).filter((entry): entry is [string, string] => entry[1] !== null));
}

const holds = (files: Record<string, string>, wanted: Files): boolean =>
  Object.entries(wanted).every(([name, content]) => (files[name] ?? null) === content);

/** The draft that a tab is working on, with one history for its forms, its map and its files. */
export class OpenDraft {
  readonly steps: Record<"undo" | "redo", Step[]> = { undo: [], redo: [] };
  private readonly opened: Opened<SavedDraft>;

  constructor(
    saved: SavedDraft,
    private images: Images,
  ) {
    this.opened = new Opened(drafts, saved);
  }

  get saved(): SavedDraft {
    return this.opened.saved;
  }

  get draft(): Draft {
    const { pack, page, texts } = this.saved;
    return { pack, page, texts, images: this.images };
  }

  keep(changes: Partial<SavedDraft>): void {
    this.opened.keep({ ...changes, updated: Date.now() });
  }

  /** Takes in what another tab stored. */
  async catchUp(): Promise<void> {
    this.opened.catchUp();
    this.images = await loadImages(this.saved.id);
  }

  /** Texts change at once. With images, they wait until those are stored, so that no tab or reload finds one missing. */
  async change({ texts = {}, images = {} }: Changes, typedIn: string = ""): Promise<void> {
    if (holds(this.saved.texts, texts) && holds(this.images, images)) return;
    const before = { texts: pick(this.saved.texts, texts), images: pick(this.images, images) };
    const step = { typedIn, time: Date.now(), before, after: { texts, images } };
    const last = this.steps.undo.at(-1);
    const goesOn = typedIn && last?.typedIn === typedIn && step.time - last.time < typingPause && holds(this.saved.texts, last.after.texts);
    if (goesOn) Object.assign(last, { time: step.time, after: step.after });
    else this.steps.undo = [...this.steps.undo.slice(-mostSteps), step];
    this.steps.redo = [];
    await this.store(step.after);
  }

  async travel(direction: "undo" | "redo"): Promise<void> {
    const step = this.steps[direction].pop();
    if (!step) return;
    if (!holds(this.saved.texts, step.after.texts) || !holds(this.images, step.after.images)) {
      this.steps[direction] = [];
      throw new Error(
        t(
          "Un autre onglet a modifié ce fichier depuis. Revenir en arrière effacerait son travail.",
          "Another tab has changed this file since. Going back would wipe its work.",
        ),
      );
    }
    this.steps[direction === "undo" ? "redo" : "undo"].push({ typedIn: "", time: 0, before: step.after, after: step.before });
    await this.store(step.before);
  }

  private async store({ texts, images }: Required<Changes>): Promise<void> {
    let imagesStored = true;
    if (Object.keys(images).length) {
      this.images = withFiles({ ...this.images, ...(await loadImages(this.saved.id)) }, images);
      imagesStored = await storeImages(this.saved.id, this.images);
    }
    this.opened.change((saved) => ({ ...saved, texts: withFiles(saved.texts, texts), updated: Date.now() }));
    if (!imagesStored) warnUnsaved(true);
  }
}
