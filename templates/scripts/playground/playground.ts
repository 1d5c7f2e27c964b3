import { forgetTriedGame } from "../calculator/tried.ts";
import { parameter, setParameters } from "../lib/addresses.ts";
import { openDialog } from "../lib/dialog.ts";
import { all, around, one } from "../lib/dom.ts";
import { actionRow, button, choice, fileButton, linkButton, type Options, retryButton } from "../lib/fields.ts";
import { checkSize, fromBase64, rescueButton, saveFile, toBase64 } from "../lib/files.ts";
import { letterOf } from "../lib/keys.ts";
import { Notices, toasts, warnUnsaved } from "../lib/notices.ts";
import { dress } from "../lib/patch.ts";
import { same } from "../lib/record.ts";
import { mount, redraw } from "../lib/screen.ts";
import { newID, onStorage } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, messageOf, say, t, writeDate } from "../lib/words.ts";
import { deleteStored } from "../store/rows.ts";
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
  private readonly workbench: Workbench = new Workbench(this);
  private readonly notices = new Notices();
  private listed: Options = [];
  private loading: Promise<Editor> | undefined;
  private timer = 0;
  /** The field whose input event is being handled. */
  private typing: HTMLElement | null = null;

  constructor(private readonly form: HTMLFormElement) {}

  async start(): Promise<void> {
    mount(this.form, () => this.view());
    this.followTyping();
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
      this.show(typing !== null);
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

  private view(): Child {
    const { form, open } = this;
    const { upload, guide } = form.dataset;
    dress(form, { inert: !open.saved.id, onsubmit: (event) => event.preventDefault() });
    const command = (name: string, label: string, run: () => unknown, look?: string): View =>
      button(label, run, { "data-do": name, class: look });
    const download = (): void => this.download();
    const publish = (doubts: string[], path: string): void =>
      openPublishDialog({ upload, guide, path, doubts, download, downloadSite: () => this.downloadSite() });
    const listed: Options = this.listed.some(([id]) => id === open.saved.id) ? this.listed : [[open.saved.id, "…"], ...this.listed];
    return [
      actionRow(
        choice(listed, open.saved.id, (id) => this.reopen(id).catch(fail), { name: "draft", "aria-label": t("Brouillon", "Draft") }),
        command("new", t("Nouveau", "New"), () => this.offerNew()),
        fileButton(t("Ouvrir", "Open"), ".zip,application/zip", (file) => this.unzip(file).catch(fail), { name: "archive" }),
        command("delete", t("Supprimer", "Delete"), () => this.remove()),
        command("link", t("Envoyer", "Send"), () => openLinkDialog(open.draft).catch(fail)),
        command("download", t("Télécharger", "Download"), () => this.send((doubts) => downloadUnlessDoubtful(doubts, download)), "primary"),
        command("publish", t("Publier", "Publish"), () => this.send(publish)),
        guide && linkButton("Guide", guide),
      ),
      el("div", { class: "notices", role: "alert" }, this.notices.view()),
      this.workbench.view(),
    ];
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
      const key = event.ctrlKey || event.metaKey ? letterOf(event) : "";
      if ((key !== "z" && key !== "y") || around(event.target, ".preview, dialog, .masthead, .yaml, .folders")) return;
      event.preventDefault();
      this.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  travel(direction: "undo" | "redo"): void {
    this.workbench.problems = [];
    this.open
      .travel(direction)
      .catch(fail)
      .finally(() => this.show());
  }

  rename(folders: Partial<SavedDraft>): void {
    this.open.keep(folders);
    this.show();
  }

  private show(isTyping: boolean = false): void {
    redraw();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), isTyping ? pause : 0);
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
    void this.workbench.reset();
    this.show();
  }

  private async followOtherTabs(): Promise<void> {
    const before = this.open.draft;
    await this.open.catchUp();
    if (same(before, this.open.draft)) this.showDrafts();
    else this.show();
  }

  private remove(): void {
    const { id } = this.open.saved;
    const reopen = (restored: boolean): void => void this.reopen(restored ? id : "").catch(fail);
    deleteStored(drafts.keyOf(id), this.nameOf(this.open.saved), reopen);
  }

  private nameOf(saved: SavedDraft): string {
    const { fr, en } =
      this.editor?.outline({ ...saved, texts: { ...saved.texts, "scenario.yaml": "", "pack.yaml": "" }, images: {} }) ?? {};
    return say({ fr: fr?.name ?? "", en: en?.name ?? "" }) || saved.page || t("Sans titre", "Untitled");
  }

  private showDrafts(): void {
    const saves = drafts.list().map((saved) => (saved.id === this.open.saved.id ? this.open.saved : saved));
    this.listed = saves.map((saved) => [saved.id, `${this.nameOf(saved)} · ${writeDate(saved.updated)}`]);
    redraw();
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
    const begin = (close: () => void, name: "example" | "blank"): void => {
      close();
      starter(name).then((draft) => this.add(draft, name === "example"), fail);
    };
    openDialog(t("Nouveau brouillon", "New draft"), (close) => [
      el("p", {}, t("Celui-ci reste dans la liste.", "This one stays in the list.")),
      actionRow(
        button(t("Exemple", "Example"), () => begin(close, "example")),
        button(t("Page blanche", "Blank page"), () => begin(close, "blank")),
      ),
    ]);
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

  private downloadSite(): void {
    if (this.editor) saveFile("site.zip", fromBase64(this.editor.site(this.open.draft)), "application/zip");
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
