import { forgetTriedGame } from "../calculator/open-game.ts";
import { parameter, setParameters } from "../lib/addresses.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, el, onActions, one } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { checkSize, fromBase64, onFile, rescueButton, saveFile, toBase64 } from "../lib/files.ts";
import { Notices, retryButton, warnUnsaved } from "../lib/notices.ts";
import { newID, onStorage } from "../lib/storage.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { deleteStored } from "../store/deletion.ts";
import { Opened } from "../store/opened.ts";
import { Desk } from "./desk.ts";
import { drafts, dropStrayImages, loadImages, type SavedDraft, storeImages } from "./drafts.ts";
import { copyOfPage, type Draft, Editor, starter } from "./editor.ts";
import { exampleOf } from "./example.ts";
import { Preview } from "./preview.ts";
import { openSnippets } from "./snippets.ts";

const sheetFile = "scenario.yaml";

/** The preview waits for a pause in typing. */
const pause = 250;

/** The in-browser editor. Every keystroke is stored, whether or not the module has arrived. */
export class Playground {
  private readonly desk: Desk;
  private readonly preview = new Preview(one(".preview"));
  private readonly notices: Notices;
  private editor: Promise<Editor> | undefined;
  private opened = new Opened<SavedDraft>(undefined, { version: 1, id: "", updated: 0, pack: "", page: "", texts: {} });
  private images: Draft["images"] = {};
  private timer = 0;

  constructor(form: HTMLFormElement) {
    this.desk = new Desk(form);
    this.notices = new Notices(one(".notices", form));
  }

  private get id(): string {
    return this.opened.saved.id;
  }

  private get draft(): Draft {
    const { pack, page, texts } = this.opened.saved;
    return { pack, page, texts, images: this.images };
  }

  async start(): Promise<void> {
    const { desk } = this;
    const fail = (error: unknown): void => this.notices.warn("last", messageOf(error), this.notices.closer("last"));
    const action = (work: () => Promise<void>) => (): void => {
      this.notices.clear("last");
      work().catch(fail);
    };
    desk.text.addEventListener("input", () => this.change({ texts: { ...this.draft.texts, [desk.file]: desk.text.value } }));
    for (const name of ["pack", "page"]) desk.field(name).addEventListener("input", () => this.change({ [name]: desk.field(name).value }));
    one(".tabs", desk.form).addEventListener("change", () => desk.show(this.draft));
    desk.field("draft").addEventListener("change", () => this.reopen(desk.field("draft").value).catch(fail));
    onFile(desk.field("archive"), (file) => this.unzip(file), fail);
    onFile(desk.field("image"), (file) => this.addImage(file), fail);
    onActions(desk.form, {
      new: () => this.offerNew(fail),
      download: action(() => this.download()),
      delete: () => deleteStored(`draft:${this.id}`, this.draft.page, this.notices, () => this.reopen("").catch(fail)),
      insert: action(() => this.offerSnippets()),
      keep: action(() => this.keepExample()),
    });
    onStorage(() => this.followOtherTabs());
    for (const key of drafts.unreadable())
      this.notices.warn(key, t("Un brouillon est illisible. Il est gardé.", "A draft cannot be read. It is kept."), rescueButton(key));
    await this.openFirst().catch(fail);
    await dropStrayImages().catch(() => undefined); // only space is lost
    await this.editor?.catch(() => undefined);
  }

  private async openFirst(): Promise<void> {
    const from = parameter("from");
    const copy = from ? await copyOfPage(from).catch(() => undefined) : undefined;
    if (from && !copy)
      this.notices.warn("last", labelled(t("Ce scénario n’a pas pu être copié", "This scenario could not be copied"), from));
    await (copy ? this.add(copy) : this.reopen(parameter("draft") ?? ""));
  }

  private async add({ images, ...texts }: Draft): Promise<void> {
    const saved: SavedDraft = { version: 1, id: newID(), updated: Date.now(), ...texts };
    if (Object.keys(images).length) warnUnsaved(!(await storeImages(saved.id, images)));
    this.open(saved, images);
    this.opened.keep({});
  }

  private async reopen(id: string): Promise<void> {
    const saved = drafts.find(id) ?? drafts.list()[0];
    if (saved) this.open(saved, await loadImages(saved.id));
    else await this.add(await starter("example"));
  }

  private open(saved: SavedDraft, images: Draft["images"]): void {
    this.opened = new Opened(drafts, saved);
    this.images = images;
    setParameters({ from: "", draft: saved.id });
    this.notices.clear("inserted");
    forgetTriedGame();
    this.preview.clear();
    this.desk.show(this.draft);
    this.desk.form.inert = false;
    queueMicrotask(() => this.check());
  }

  private async followOtherTabs(): Promise<void> {
    if (!this.opened.catchUp()) return;
    const { id } = this;
    this.desk.show(this.draft);
    const images = await loadImages(id);
    if (id === this.id) this.images = images;
    await this.check();
  }

  private async keepImages(): Promise<void> {
    if (await storeImages(this.id, this.images)) this.opened.keep({ updated: Date.now() });
    else warnUnsaved(true);
  }

  private change({ images = this.images, ...changes }: Partial<Draft>): void {
    this.images = images;
    this.opened.keep({ ...changes, updated: Date.now() });
    this.notices.clear("inserted");
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), pause);
  }

  private loadEditor(): Promise<Editor> {
    this.editor ??= Editor.load().catch(() => {
      this.editor = undefined;
      throw new Error(t("L’aperçu n’a pas pu se charger. Votre texte est gardé.", "The preview could not be loaded. Your text is kept."));
    });
    return this.editor;
  }

  private async check(): Promise<void> {
    const { desk } = this;
    clearTimeout(this.timer);
    desk.showDrafts(drafts.list(), this.id);
    desk.showImages(Object.keys(this.draft.images), (name) => this.removeImage(name));
    try {
      const { problems, html } = (await this.loadEditor()).preview(this.draft);
      this.notices.clear("editor");
      this.preview.show(html);
      desk.showProblems(problems, ({ file, line }) => {
        desk.show(this.draft, file);
        if (desk.file === file) desk.select(line);
      });
    } catch (error) {
      this.editor = undefined;
      this.notices.warn(
        "editor",
        messageOf(error),
        retryButton(() => this.check()),
      );
    }
  }

  private offerNew(fail: (error: unknown) => void): void {
    const choice = (label: string, name: "example" | "blank"): HTMLElement =>
      button(label, () => {
        dialog.close();
        starter(name).then((draft) => this.add(draft), fail);
      });
    const dialog = openDialog(
      t("Nouveau brouillon", "New draft"),
      el("p", {}, t("Celui-ci reste dans la liste.", "This one stays in the list.")),
      actionRow(choice(t("Exemple", "Example"), "example"), choice(t("Page blanche", "Blank page"), "blank")),
    );
  }

  private async download(): Promise<void> {
    saveFile(`${this.draft.page.trim() || "scenario"}.zip`, fromBase64((await this.loadEditor()).zip(this.draft)), "application/zip");
  }

  private async unzip(file: File): Promise<void> {
    checkSize(file, 40);
    await this.add((await this.loadEditor()).unzip(toBase64(new Uint8Array(await file.arrayBuffer()))));
  }

  /** Shows what a button wrote, and offers to take it back: the text field's own undo knows only typing. */
  private rewrite(changes: Partial<Draft>, file: string, message: string): void {
    const before = this.draft;
    const apply = (next: Partial<Draft>): void => {
      const newImages = next.images && next.images !== this.draft.images;
      this.change(next);
      if (newImages) void this.keepImages();
      this.desk.show(this.draft, file);
      void this.check();
    };
    apply(changes);
    this.notices.tell(
      "inserted",
      message,
      button(t("Annuler", "Undo"), () => apply(before)),
    );
    const old = (before.texts[file] ?? "").split("\n");
    const line = (this.draft.texts[file] ?? "").split("\n").findIndex((text, i) => text !== old[i]);
    if (line >= 0) this.desk.select(line + 1);
  }

  private rewriteSheet(edit: (sheet: string) => string, message: string): void {
    this.rewrite({ texts: { ...this.draft.texts, [sheetFile]: edit(this.draft.texts[sheetFile] ?? "") } }, sheetFile, message);
  }

  private async offerSnippets(): Promise<void> {
    const editor = await this.loadEditor();
    await this.check();
    openSnippets(editor.snippets, this.preview.calculator?.sheet ?? {}, (snippet, answers) =>
      this.rewriteSheet((sheet) => editor.apply(snippet, sheet, answers), t("Ajouté à la feuille.", "Added to the sheet.")),
    );
  }

  private async keepExample(): Promise<void> {
    const editor = await this.loadEditor();
    await this.check();
    await this.preview.calculator?.loaded;
    const lines = exampleOf(this.preview.calculator);
    this.rewriteSheet(
      (sheet) => editor.insert(sheet, "examples", lines),
      t("La partie est gardée comme exemple.", "The game is kept as an example."),
    );
  }

  private async addImage(file: File): Promise<void> {
    checkSize(file, 10);
    const [, stem = "", extension] = /^(.*)\.(svg|png|jpe?g)$/i.exec(file.name) ?? [];
    if (!extension) throw new Error(t("Il faut une image SVG, PNG ou JPEG.", "This must be an SVG, PNG or JPEG image."));
    const plain =
      stem
        .normalize("NFD")
        .replace(/\p{M}/gu, "")
        .match(/[a-z0-9]+/gi)
        ?.join("-") ?? "image";
    const name = `${plain}.${extension}`.toLowerCase();
    const images = { ...this.draft.images, [name]: toBase64(new Uint8Array(await file.arrayBuffer())) };
    const shown = ([path, text]: [string, string]): [string, string] => [
      path,
      path.endsWith(".md") && text.trim() && !text.includes(`](${name})`)
        ? `${text.trimEnd()}\n\n![${plain.replaceAll("-", " ")}](${name})\n`
        : text,
    ];
    const texts = Object.fromEntries(Object.entries(this.draft.texts).map(shown));
    const message = t(
      "Image ajoutée à la fin du texte. Décrivez-la entre les crochets.",
      "Image added at the end of the text. Describe it between the brackets.",
    );
    this.rewrite({ texts, images }, this.desk.file.endsWith(".md") ? this.desk.file : t("fr.md", "en.md"), message);
  }

  private removeImage(name: string): void {
    const images = Object.fromEntries(Object.entries(this.draft.images).filter(([other]) => other !== name));
    this.rewrite({ images }, this.desk.file, labelled(t("Image retirée", "Image removed"), name));
  }
}
