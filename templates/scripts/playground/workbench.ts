import { all, around, type Child, el, one, setHidden, setText } from "../lib/dom.ts";
import { patch } from "../lib/patch.ts";
import { counted, type Lang, t } from "../lib/words.ts";
import { Board } from "./board.ts";
import { action, asYAML, type Forms, problemsAt } from "./controls.ts";
import { loadImages, storeImages, tracingOf } from "./drafts.ts";
import type { Editor } from "./editor.ts";
import { examplesForm, withPlainExamples } from "./examples-form.ts";
import { objectivesForm, questionsForm } from "./facts-form.ts";
import { FilesView } from "./files-view.ts";
import { follow } from "./follow.ts";
import { fileButton, imagesForm, readImage, withImage, withoutImages } from "./images.ts";
import { mapDetails, mapTools } from "./map-form.ts";
import { objects } from "./objectives.ts";
import type { Changes, OpenDraft } from "./open-draft.ts";
import { diceForm, piecesForm } from "./pieces-form.ts";
import type { Preview } from "./preview.ts";
import { resultForm, scoreForm } from "./score-form.ts";
import { settingForm } from "./setting-form.ts";
import type { Outline, Problem } from "./shapes_gen.ts";
import { Sheet, sheetFile } from "./sheet.ts";
import { type Pages, textForm, titleForm } from "./text-form.ts";

const sectionsWithForms = "version table unit rounds control goal sides tracks facts score result pieces aids examples map".split(" ");

type View = "scenario" | "map" | "files";

interface Owner {
  open: OpenDraft;
  editor: Editor | undefined;
  preview: Preview;
  /** Makes a change, and shows it or says why it failed. */
  change(make: () => Changes | Promise<Changes>): void;
}

/** The three views of a draft: its forms, its map and its files. */
export class Workbench {
  problems: Problem[] = [];
  outline: Outline | undefined;
  readonly board: Board;
  private readonly files: FilesView;
  private hasTracing = false;
  /** The entry that was just added, where the cursor goes. */
  private added = "";

  constructor(
    private readonly form: HTMLElement,
    private readonly owner: Owner,
  ) {
    this.files = new FilesView(one("[data-view=files]", form));
    this.board = new Board(one<SVGSVGElement>(".drawing-board", form), () => this.show());
    const { files } = this;
    files.text.addEventListener("input", () => owner.change(() => ({ texts: { [files.file]: files.text.value } })));
    form.addEventListener("change", ({ target }) => around(target, ".tabs") && this.show());
    one(".bench-bar .tabs", form).addEventListener("click", () => this.leavePreview());
  }

  /** On a phone the preview lies below the forms, and the tabs lead back up. */
  private leavePreview(): void {
    if (one(".preview").getBoundingClientRect().top < innerHeight / 2 && getComputedStyle(this.form).display === "contents")
      one(".actions", this.form).scrollIntoView();
  }

  private get view(): View {
    return one<HTMLInputElement>("[name=view]:checked", this.form).value as View;
  }

  private set view(view: View) {
    one<HTMLInputElement>(`[name=view][value=${view}]`, this.form).checked = true;
  }

  /** The files' view keeps the exact words of check. */
  get shownProblems(): Problem[] {
    return this.view === "files" ? this.problems : withPlainExamples(this.problems);
  }

  /** typing is the field being typed in, which keeps its text. */
  show(typing: EventTarget | null = null): void {
    const { open, editor } = this.owner;
    const { view, form } = this;
    for (const place of all("[data-view]", form)) setHidden(place, place.dataset.view !== view);
    for (const direction of ["undo", "redo"] as const)
      one<HTMLButtonElement>(`[data-do=${direction}]`, form).disabled = !open.steps[direction].length;
    this.showProblems();
    if (view === "files") this.files.show(open.draft, this.problems);
    this.outline = editor?.outline(open.draft);
    if (!editor || !this.outline) return;
    const forms = this.formsOf(editor, this.outline);
    if (view === "scenario") patch(one("[data-view=scenario]", form), this.scenario(editor, this.outline, forms), typing);
    if (view === "map") {
      patch(one("[data-map-tools]", form), forms ? mapTools(forms, this.board) : [this.unreadable()]);
      patch(one("[data-map-details]", form), forms ? mapDetails(forms, this.board, editor.art, ...this.tracingButtons()) : [], typing);
      if (forms) this.board.show(forms);
    }
    if (this.added) this.goToEntry(this.added);
    this.added = "";
  }

  async showTracing(): Promise<void> {
    const { picture } = await loadImages(tracingOf(this.owner.open.saved.id));
    this.hasTracing = picture !== undefined;
    this.board.showTracing(picture);
  }

  private formsOf(editor: Editor, { sheet: data, pack, entries }: Outline): Forms | undefined {
    if (!entries) return undefined;
    const change: Forms["change"] = (make) =>
      this.owner.change(() => {
        const { draft } = this.owner.open;
        const now = this.outline ?? editor.outline(draft);
        const sheet = new Sheet(now.sheet, now.pack);
        const added = make(sheet);
        if (sheet.edits.every(({ op }) => op !== "swap" && op !== "type")) follow(new Sheet(now.sheet, now.pack), sheet);
        const text = editor.edit(draft, sheetFile, sheet.edits);
        // Problems go by place, and places may have moved.
        if (sheet.edits.some(({ op }) => op !== "set")) this.problems = [];
        this.added = typeof added === "string" ? added : "";
        return { texts: { [sheetFile]: text } };
      });
    return { sheet: new Sheet(data, pack), entries, problems: this.shownProblems, change };
  }

  private unreadable(): HTMLElement {
    const message = t(
      "Les formulaires reviendront quand scenario.yaml sera lisible.",
      "The forms will be back once scenario.yaml can be read.",
    );
    const problem = this.problems.find(({ file, warning }) => file === sheetFile && !warning);
    return el(
      "p",
      { class: "notice" },
      el("span", {}, message),
      problem && action(t("Voir l’erreur", "See the error"), () => this.goTo(problem)),
    );
  }

  private scenario(editor: Editor, outline: Outline, forms: Forms | undefined): Child[] {
    const { owner } = this;
    const pages: Pages = {
      outline,
      began: owner.open.saved.began,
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
          { "data-key": "others" },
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
      fileButton(t("Image à décalquer", "Picture to trace"), "tracing", trace),
      this.hasTracing && action(t("Retirer l’image", "Remove the picture"), () => trace()),
    ];
  }

  private showProblems(): void {
    const mostShown = 50;
    const problems = this.shownProblems;
    const errors = problems.filter(({ warning }) => !warning).length;
    const place = one<HTMLDetailsElement>(".problems", this.form);
    const count = errors
      ? counted(errors, t("erreur", "error"), t("erreurs", "errors"))
      : counted(problems.length, t("avertissement", "warning"), t("avertissements", "warnings"));
    setHidden(place, !problems.length);
    place.classList.toggle("failing", errors > 0);
    const sorted = problems.toSorted((a, b) => Number(a.warning) - Number(b.warning)).slice(0, mostShown);
    setText(one("summary", place), `${count} · ${sorted[0]?.message ?? ""}`);
    const go = (problem: Problem) => (): void => {
      place.open = false;
      this.goTo(problem);
    };
    patch(
      one("ul", place),
      sorted.map((problem) => el("li", {}, action(problem.message, go(problem), { class: problem.warning && "warning" }))),
    );
  }

  /** Reports whether a form shows the entry. */
  private goToEntry(path: string): boolean {
    const entry = all("[data-view=scenario] [data-path]", this.form).findLast(({ dataset }) => `${path}.`.startsWith(`${dataset.path}.`));
    if (!entry) return false;
    around(entry, "details")?.setAttribute("open", "");
    const first = entry.querySelector<HTMLElement>("input, textarea, .actions button");
    first?.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
    entry.scrollIntoView({ block: "center" });
    return true;
  }

  private goTo({ file, line, path }: Problem): void {
    const inForms = this.view !== "files";
    if (inForms && path.startsWith(`${objects}.`)) {
      this.view = "map";
      this.board.selected = path.split(".", 3).join(".");
      this.show();
      one(".drawing-board", this.form).scrollIntoView({ block: "center" });
      return;
    }
    this.view = "scenario";
    this.show();
    if (inForms && this.goToEntry(file.endsWith(".md") && line === 1 ? "title" : path)) return;
    this.view = "files";
    this.files.choose(file);
    this.show();
    if (this.files.file === file) this.files.select(line);
  }
}
