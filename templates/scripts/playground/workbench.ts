import { all, around, bringIntoView, one } from "../lib/dom.ts";
import { button, fileButton, radio } from "../lib/fields.ts";
import { warning } from "../lib/notices.ts";
import { same } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { type Lang, t, writeNumber } from "../lib/words.ts";
import { Board } from "./board.ts";
import { asYAML, type Forms, forgetUnclear, problemsAt } from "./controls.ts";
import { decksForm } from "./decks-form.ts";
import { loadImages, storeImages, tracingOf } from "./drafts.ts";
import type { Editor } from "./editor.ts";
import { examplesForm } from "./examples-form.ts";
import { objectivesForm, questionsForm } from "./facts-form.ts";
import { FilesView } from "./files-view.ts";
import { follow } from "./follow.ts";
import { imageFiles, imagesForm, readImage, withImage, withoutImages } from "./images.ts";
import { type Leftover, leftoversOf, replacedFigures } from "./leftovers.ts";
import { mapDetails, mapTools } from "./map-form.ts";
import type { Changes, OpenDraft } from "./open-draft.ts";
import { diceForm, piecesForm } from "./pieces-form.ts";
import type { Preview } from "./preview.ts";
import { inFormWords, problemList } from "./problems.ts";
import { resultForm } from "./result-form.ts";
import { scoreForm } from "./score-form.ts";
import { settingForm } from "./setting-form.ts";
import type { Outline, Problem } from "./shapes_gen.ts";
import { Sheet, sheetFile } from "./sheet.ts";
import { type Pages, textForm, titleForm } from "./text-form.ts";

const sectionsWithForms = "version table unit rounds control goal sides tracks facts score result decks pieces aids examples map".split(
  " ",
);

const tabs = { scenario: t("Scénario", "Scenario"), map: t("Plan", "Map"), files: t("Fichiers", "Files") };

interface Owner {
  open: OpenDraft;
  editor: Editor | undefined;
  preview: Preview;
  /** Makes a change, and shows it or says why it failed. */
  change(make: () => Changes | Promise<Changes>): void;
  travel(direction: "undo" | "redo"): void;
  rename(folders: { pack?: string; page?: string }): void;
}

/** The three views of a draft: its forms, its map and its files. */
export class Workbench {
  problems: Problem[] = [];
  readonly board = new Board();
  private readonly files: FilesView;
  private tab: keyof typeof tabs = "scenario";
  private outlined: { source: unknown; outline: Outline } | undefined;
  /** By its path, what a figure of the sheet was before the author began to change it. */
  private readonly formerFigures = new Map<string, number>();

  constructor(private readonly owner: Owner) {
    const write = (file: string, text: string): void => owner.change(() => ({ texts: { [file]: text } }));
    this.files = new FilesView({ write, rename: (folders) => owner.rename(folders) });
  }

  get outline(): Outline | undefined {
    const { editor, open } = this.owner;
    const { pack, page, texts } = open.saved;
    if (editor && !same(this.outlined?.source, [pack, page, texts]))
      this.outlined = { source: [pack, page, texts], outline: editor.outline(open.draft) };
    return editor && this.outlined?.outline;
  }

  /** The files' view keeps the exact words of check. */
  get shownProblems(): Problem[] {
    return this.tab === "files" ? this.problems : inFormWords(this.problems);
  }

  /** Forgets what was about another draft. */
  async reset(): Promise<void> {
    this.problems = [];
    this.formerFigures.clear();
    this.board.drawOn("map.objects");
    this.board.showDrawing(null);
    forgetUnclear();
    await this.showTracing();
  }

  view(): Child {
    return [
      this.bar(),
      this.leftovers(),
      el("div", { "data-view": this.tab, key: this.tab }, this.content()),
      problemList(this.shownProblems, (problem) => this.goTo(problem)),
    ];
  }

  private bar(): View {
    const { owner } = this;
    const tabOf = ([value, label]: [string, string]): View => {
      const show = (): void => {
        this.tab = value as keyof typeof tabs;
      };
      return radio(el("span", {}, label), value === this.tab, show, { name: "view", value, onpointerup: () => this.leavePreview() });
    };
    const traveller = (direction: "undo" | "redo", sign: string, name: string): View =>
      button(sign, () => owner.travel(direction), {
        "data-do": direction,
        "data-repeats": true,
        "aria-label": name,
        disabled: !owner.open.steps[direction].length,
      });
    return el(
      "div",
      { class: "bench-bar" },
      el("div", { class: "choices tabs", role: "radiogroup", "aria-label": t("Vue", "View") }, Object.entries(tabs).map(tabOf)),
      button("▶\ufe0e", () => owner.preview.bringIntoView(), { "data-do": "preview", "aria-label": t("Aperçu", "Preview") }),
      traveller("undo", "↶", t("Annuler la modification", "Undo the change")),
      traveller("redo", "↷", t("Rétablir la modification", "Redo the change")),
    );
  }

  /** On a phone the preview lies below the forms, and the tabs lead back up. */
  private leavePreview(): void {
    if (one(".preview").getBoundingClientRect().top < innerHeight / 2 && getComputedStyle(one(".desk")).display === "contents")
      setTimeout(() => one(".desk .actions").scrollIntoView());
  }

  private content(): Child {
    const { outline, board, owner } = this;
    if (this.tab === "files") return this.files.view(owner.open.draft, this.problems, outline?.path.split("/")[1] ?? "");
    if (!owner.editor || !outline) return el("p", { class: "aside" }, t("Chargement de l’éditeur…", "Loading the editor…"));
    const forms = this.formsOf(owner.editor, outline);
    if (this.tab === "scenario") return this.scenario(owner.editor, outline, forms);
    if (!forms) return this.unreadable();
    const details = mapDetails(forms, board, owner.editor.art, ...this.tracingButtons());
    return [
      el("div", { "data-map-tools": true }, mapTools(forms, board)),
      board.view(forms),
      el("div", { "data-map-details": true }, details),
    ];
  }

  private leftovers(): Child {
    const { outline, formerFigures, owner } = this;
    if (!outline || !formerFigures.size) return undefined;
    const sheet = new Sheet(outline.sheet, outline.pack);
    const figures = new Set([...formerFigures].filter(([path, was]) => sheet.setting(path) !== was).map(([, was]) => was));
    const placeOf = ({ file, line, excerpt }: Leftover): View =>
      el(
        "li",
        {},
        button(`${file} · ${excerpt}`, () => this.showLine(file, line)),
      );
    const forget = (figure: number): void => {
      for (const [path, was] of formerFigures) if (was === figure) formerFigures.delete(path);
    };
    return [...figures].map((figure) => {
      const places = leftoversOf(figure, owner.open.saved.texts, sheet);
      const [number, count] = [writeNumber(figure), places.length];
      const title = t(`Le texte dit peut-être encore « ${number} » (${count})`, `The text may still say “${number}” (${count})`);
      const done = button(t("C’est bon ainsi", "It is right as it is"), () => forget(figure));
      return (
        count > 0 && el("details", { class: "leftovers", key: figure }, el("summary", {}, title), el("ul", {}, places.map(placeOf)), done)
      );
    });
  }

  private async showTracing(): Promise<void> {
    this.board.tracing = (await loadImages(tracingOf(this.owner.open.saved.id))).picture;
    redraw();
  }

  private formsOf(editor: Editor, { sheet: data, pack, entries }: Outline): Forms | undefined {
    if (!entries) return undefined;
    const shown = new Sheet(data, pack, this.board.layer);
    if (this.board.layer !== "map.objects" && !shown.get(this.board.layer.replace(/\.map$/, ""))) this.board.drawOn("map.objects");
    const change: Forms["change"] = (make) =>
      this.owner.change(() => {
        const { draft } = this.owner.open;
        const now = this.outline ?? editor.outline(draft);
        const [before, sheet] = [new Sheet(now.sheet, now.pack), new Sheet(now.sheet, now.pack, this.board.layer)];
        const added = make(sheet);
        if (sheet.edits.every(({ op }) => op !== "type")) follow(before, sheet);
        const text = editor.edit(draft, sheetFile, sheet.edits);
        for (const [path, was] of replacedFigures(before, sheet)) this.formerFigures.set(path, this.formerFigures.get(path) ?? was);
        // Problems go by place, and places may have moved.
        if (sheet.edits.some(({ op }) => op !== "set")) this.problems = [];
        if (typeof added === "string") redraw(() => this.goToEntry(added));
        return { texts: { [sheetFile]: text } };
      });
    return { sheet: new Sheet(data, pack, this.board.layer), entries, problems: this.shownProblems, change };
  }

  private unreadable(): View {
    const message = t(
      "Les formulaires reviendront quand scenario.yaml sera lisible.",
      "The forms will be back once scenario.yaml can be read.",
    );
    const problem = this.problems.find(({ file, warning }) => file === sheetFile && !warning);
    return warning(message, problem && button(t("Voir l’erreur", "See the error"), () => this.goTo(problem)));
  }

  private scenario(editor: Editor, outline: Outline, forms: Forms | undefined): Child[] {
    const { owner } = this;
    const pages: Pages = {
      outline,
      began: owner.open.saved.began,
      problems: this.problems.filter(({ file }) => !file.endsWith(".yaml")),
      write: (lang, path, value) =>
        owner.change(() => {
          const file = `${lang}.md`;
          const isEmptied = !value && path !== "body";
          if (isEmptied && !outline[lang][path]) return {};
          return { texts: { [file]: editor.edit(owner.open.draft, file, [{ op: isEmptied ? "remove" : "set", path, value }]) } };
        }),
    };
    const title = titleForm(pages, (lang: Lang) => owner.change(() => ({ texts: { [`${lang}.md`]: null } })));
    const addImage = (file: File): void => owner.change(() => readImage(file).then((image) => withImage(owner.open.draft, image)));
    const text = textForm(
      pages,
      ...imagesForm(owner.open.draft, addImage, (name) => owner.change(() => withoutImages(owner.open.draft, [name]))),
    );
    if (!forms) return [title, this.unreadable(), text];
    const others = Object.keys(forms.sheet.object("")).filter((key) => !sectionsWithForms.includes(key));
    return [
      title,
      settingForm(forms),
      objectivesForm(forms),
      scoreForm(forms),
      questionsForm(forms),
      resultForm(forms),
      decksForm(forms, (layer) => this.drawOn(layer)),
      piecesForm(forms),
      diceForm(forms),
      text,
      examplesForm(
        forms,
        () => owner.preview.calculator,
        (game) => editor.expect(owner.open.draft, game),
      ),
      others.length > 0 &&
        el(
          "details",
          { key: "others" },
          el("summary", {}, t("Autres réglages, en YAML", "Other settings, in YAML")),
          ...others.map((key) => el("div", { "data-path": key }, asYAML(forms, key), problemsAt(forms, key))),
        ),
    ];
  }

  private tracingButtons(): Child[] {
    const trace = (file?: File): void =>
      this.owner.change(async () => {
        const image = file && (await readImage(file));
        const type = image?.extension.replace("svg", "svg+xml").replace("jpg", "jpeg");
        const stored = await storeImages(
          tracingOf(this.owner.open.saved.id),
          image ? { picture: `data:image/${type};base64,${image.data}` } : {},
        );
        if (!stored) throw new Error(t("Le stockage du navigateur est plein ou bloqué.", "The browser’s storage is full or blocked."));
        await this.showTracing();
        return {};
      });
    return [
      fileButton(t("Image à décalquer", "Picture to trace"), imageFiles, trace, { name: "tracing" }),
      this.board.tracing && button(t("Retirer l’image", "Remove the picture"), () => trace()),
    ];
  }

  private drawOn(layer: string, selected: string = ""): void {
    this.tab = "map";
    this.board.drawOn(layer);
    this.board.select(selected);
    redraw(() => bringIntoView(document.querySelector(".drawing-board")));
  }

  /** Reports whether a form shows the entry. */
  private goToEntry(path: string): boolean {
    const entry = all("[data-view=scenario] [data-path]").findLast(({ dataset }) => `${path}.`.startsWith(`${dataset.path}.`));
    if (!entry) return false;
    around(entry, "details")?.setAttribute("open", "");
    const first = entry.querySelector<HTMLElement>("input, textarea, .actions button");
    first?.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
    entry.scrollIntoView({ block: "center" });
    return true;
  }

  private showLine(file: string, line: number): void {
    this.tab = "files";
    this.files.choose(file);
    redraw(() => this.files.file === file && this.files.select(line));
  }

  private goTo({ file, line, path }: Problem): void {
    const [object, layer] = /^(map\.objects|decks\.\w+\.cards\.\w+\.map)\.\d+/.exec(path) ?? [];
    if (this.tab === "files") this.showLine(file, line);
    else if (layer) this.drawOn(layer, object);
    else {
      this.tab = "scenario";
      const place = file.endsWith(".md") ? (line <= 1 ? "title" : "text") : path;
      redraw(() => this.goToEntry(place) || this.showLine(file, line));
    }
  }
}
