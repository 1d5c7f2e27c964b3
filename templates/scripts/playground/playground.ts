import { forgetTriedGame } from "../calculator/open-game.ts";
import { parameter, setParameters } from "../lib/addresses.ts";
import { openDialog } from "../lib/dialog.ts";
import { all, around, button, el, onActions, one } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { checkSize, fromBase64, onFile, rescueButton, saveFile, toBase64 } from "../lib/files.ts";
import { Notices, retryButton, toasts, warnUnsaved } from "../lib/notices.ts";
import { patch } from "../lib/patch.ts";
import { same } from "../lib/record.ts";
import { newID, onStorage } from "../lib/storage.ts";
import { labelled, messageOf, say, t, writeDate } from "../lib/words.ts";
import { deleteStored } from "../store/deletion.ts";
import { drafts, dropStrayImages, type Images, loadImages, type SavedDraft, storeImages } from "./drafts.ts";
import { copyOfPage, Editor, starter } from "./editor.ts";
import { type Changes, OpenDraft } from "./open-draft.ts";
import { Preview } from "./preview.ts";
import { downloadUnlessDoubtful, draftMark, openLinkDialog, openPublishDialog, readDraftLink } from "./sending.ts";
import type { Draft } from "./shapes_gen.ts";
import { leftoverTitle } from "./text-form.ts";
import { Workbench } from "./workbench.ts";

/** The preview waits for a pause in typing. */
const pause = 250;

/** Floats over the page, as on a phone the desk's own notices may be far above. */
const fail = (error: unknown): void => toasts.warn("editor", messageOf(error), toasts.closer("editor"));

/** The in-browser editor: its drafts, and what can be done with a whole one. */
export class Playground {
  readonly preview = new Preview(one(".preview"));
  open = new OpenDraft({ version: 1, id: "", updated: 0, pack: "", page: "", texts: {} }, {});
  editor: Editor | undefined;
  private readonly workbench: Workbench;
  private readonly notices: Notices;
  private loading: Promise<Editor> | undefined;
  private timer = 0;
  /** The field whose input event is being handled. */
  private typing: HTMLElement | null = null;

  constructor(private readonly form: HTMLFormElement) {
    this.workbench = new Workbench(form, this);
    this.notices = new Notices(one(".notices", form));
  }

  async start(): Promise<void> {
    const { form } = this;
    form.addEventListener("submit", (event) => event.preventDefault());
    this.followTyping();
    for (const name of ["pack", "page"]) this.field(name).addEventListener("input", () => this.rename({ [name]: this.field(name).value }));
    this.field("draft").addEventListener("change", () => this.reopen(this.field("draft").value).catch(fail));
    onFile(this.field("archive"), (file) => this.unzip(file), fail);
    onActions(form, {
      new: () => this.offerNew(),
      download: () => this.send((doubts) => downloadUnlessDoubtful(doubts, () => this.download())),
      publish: ({ dataset }) =>
        this.send((doubts, path) => openPublishDialog(dataset.repository ?? "", path, doubts, () => this.download())),
      link: () => openLinkDialog(this.open.draft).catch(fail),
      delete: () => this.remove(),
      undo: () => this.travel("undo"),
      redo: () => this.travel("redo"),
      preview: () => this.preview.bringIntoView(),
    });
    onStorage(() => this.followOtherTabs());
    addEventListener("hashchange", () => location.hash.startsWith(draftMark) && this.receive().catch(fail));
    for (const key of drafts.unreadable())
      this.notices.warn(key, t("Un brouillon est illisible. Il est gardé.", "A draft cannot be read. It is kept."), rescueButton(key));
    await this.openFirst().catch(fail);
    await dropStrayImages().catch(() => undefined); // only space is lost
    await this.loading?.catch(() => undefined);
  }

  change(make: () => Changes | Promise<Changes>): void {
    const { open, typing } = this;
    const apply = (changes: Changes): Promise<void> => {
      const stored = open.change(changes, typing ? String(all("input, textarea", this.form).indexOf(typing)) : "");
      this.show(typing);
      return changes.images ? stored.then(() => this.show()) : stored;
    };
    toasts.clear("editor");
    try {
      const changes = make();
      (changes instanceof Promise ? changes.then(apply) : apply(changes)).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  private field(name: string): HTMLInputElement {
    return one(`[name=${name}]`, this.form);
  }

  /** A field's own undo knows only its text, so the keys go to the draft's. */
  private followTyping(): void {
    const note = ({ target }: Event): void => {
      this.typing = around(target, "input:not([type]), textarea");
    };
    const forget = (): void => {
      this.typing = null;
    };
    this.form.addEventListener("input", note, true);
    this.form.addEventListener("input", forget);
    addEventListener("keydown", (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if ((key !== "z" && key !== "y") || around(event.target, ".preview, dialog, .masthead, .yaml, .folders")) return;
      event.preventDefault();
      this.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  private travel(direction: "undo" | "redo"): void {
    this.workbench.problems = [];
    this.open
      .travel(direction)
      .catch(fail)
      .finally(() => this.show());
  }

  private rename(folders: Partial<SavedDraft>): void {
    this.open.keep(folders);
    this.show();
  }

  private show(typing: HTMLElement | null = null): void {
    this.workbench.show(typing);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), typing ? pause : 0);
  }

  private async openFirst(): Promise<void> {
    const from = parameter("from");
    const copy = from ? await copyOfPage(from).catch(() => undefined) : undefined;
    if (from && !copy) fail(labelled(t("Ce scénario n’a pas pu être copié", "This scenario could not be copied"), from));
    if (copy) await this.add(copy, true);
    else if (location.hash.startsWith(draftMark)) await this.receive().catch(fail);
    if (!this.open.saved.id) await this.reopen(parameter("draft") ?? "");
  }

  private async receive(): Promise<void> {
    const draft = await readDraftLink(location.hash);
    const known = drafts.list().find(({ texts }) => same(texts, draft.texts));
    await (known ? this.reopen(known.id) : this.add(draft));
    await this.check();
    this.preview.bringIntoView();
  }

  /** A copy remembers its first titles, so that none is published by oversight. */
  private async add({ images, ...texts }: Draft, isCopy: boolean = false): Promise<void> {
    const saved: SavedDraft = { version: 1, id: newID(), updated: Date.now(), ...texts, ...(isCopy && { began: {} }) };
    const imagesStored = !Object.keys(images).length || (await storeImages(saved.id, images));
    this.openDraft(saved, images);
    this.open.keep({});
    if (!imagesStored) warnUnsaved(true);
  }

  private async reopen(id: string): Promise<void> {
    const saved = drafts.find(id) ?? drafts.list()[0];
    if (saved) this.openDraft(saved, await loadImages(saved.id));
    else await this.add(await starter("example"), true);
  }

  private openDraft(saved: SavedDraft, images: Images): void {
    this.open = new OpenDraft(saved, images);
    setParameters({ from: "", draft: saved.id }, "");
    this.preview.clear();
    forgetTriedGame();
    this.workbench.problems = [];
    this.workbench.board.selected = "";
    this.workbench.board.showDrawing(null);
    void this.workbench.showTracing();
    for (const name of ["pack", "page"] as const) this.field(name).value = saved[name];
    this.form.inert = false;
    this.show();
  }

  private async followOtherTabs(): Promise<void> {
    const caughtUp = this.open.catchUp();
    this.workbench.show(document.activeElement?.matches(".yaml") ? document.activeElement : null);
    if (await caughtUp) this.show();
    else this.showDrafts();
  }

  private remove(): void {
    const { id } = this.open.saved;
    const reopen = (restored: boolean): void => void this.reopen(restored ? id : "").catch(fail);
    deleteStored(drafts.keyOf(id), this.nameOf(this.open.saved), this.notices, reopen);
  }

  private nameOf(saved: SavedDraft): string {
    const { fr, en } =
      this.editor?.outline({ ...saved, texts: { ...saved.texts, "scenario.yaml": "", "pack.yaml": "" }, images: {} }) ?? {};
    return say({ fr: fr?.name ?? "", en: en?.name ?? "" }) || saved.page || t("Sans titre", "Untitled");
  }

  private showDrafts(): void {
    const options = drafts.list().map((saved) => el("option", { value: saved.id }, `${this.nameOf(saved)} · ${writeDate(saved.updated)}`));
    patch(this.field("draft"), options);
    this.field("draft").value = this.open.saved.id;
    this.field("page").placeholder = this.workbench.outline?.path.split("/")[1] ?? "";
  }

  private async loadEditor(): Promise<Editor> {
    this.loading ??= Editor.load();
    try {
      this.editor = await this.loading;
      return this.editor;
    } catch {
      this.loading = undefined;
      throw new Error(
        t("L’éditeur n’a pas pu se charger. Vos fichiers sont gardés.", "The editor could not be loaded. Your files are kept."),
      );
    }
  }

  private async check(): Promise<void> {
    clearTimeout(this.timer);
    try {
      const editor = await this.loadEditor();
      const { draft, saved } = this.open;
      if (same(saved.began, {})) {
        const { fr, en } = editor.outline(draft);
        this.open.keep({ began: { fr: fr.name, en: en.name } });
      }
      const { problems, html } = editor.preview(draft);
      this.notices.clear("editor");
      this.preview.show(html);
      this.workbench.board.showDrawing(html ? this.preview.map : null);
      this.workbench.problems = problems;
      this.workbench.show(document.activeElement);
    } catch (error) {
      this.loading = undefined;
      this.editor = undefined;
      this.notices.warn(
        "editor",
        messageOf(error),
        retryButton(() => this.check()),
      );
    }
    this.showDrafts();
  }

  private offerNew(): void {
    const choice = (label: string, name: "example" | "blank"): HTMLElement =>
      button(label, () => {
        dialog.close();
        starter(name).then((draft) => this.add(draft, name === "example"), fail);
      });
    const dialog = openDialog(
      t("Nouveau brouillon", "New draft"),
      el("p", {}, t("Celui-ci reste dans la liste.", "This one stays in the list.")),
      actionRow(choice(t("Exemple", "Example"), "example"), choice(t("Page blanche", "Blank page"), "blank")),
    );
  }

  /** Checks the draft as it is now, and gives what should keep it from being published. */
  private async send(offer: (doubts: string[], path: string) => void): Promise<void> {
    await this.check();
    const { outline, shownProblems: problems } = this.workbench;
    if (!outline) return;
    const leftover = leftoverTitle({ outline, began: this.open.saved.began });
    const errors = problems.filter(({ warning }) => !warning).map(({ message }) => message);
    offer([...(leftover ? [leftover.message] : []), ...errors], outline.path);
  }

  private download(): void {
    const name = this.workbench.outline?.path.split("/")[1];
    if (this.editor) saveFile(`${name}.zip`, fromBase64(this.editor.zip(this.open.draft)), "application/zip");
  }

  private async unzip(file: File): Promise<void> {
    checkSize(file, 40);
    const { draft, left_out: leftOut } = (await this.loadEditor()).unzip(toBase64(new Uint8Array(await file.arrayBuffer())));
    if (draft) await this.add(draft);
    const message = labelled(
      t("Ces fichiers de l’archive ne sont pas dans le brouillon", "These files of the archive are not in the draft"),
      leftOut.join(", "),
    );
    if (leftOut.length) this.notices.tell("left out", message, this.notices.closer("left out"));
  }
}
