import { listingOf } from "../game/directory.ts";
import { openDialog } from "../lib/dialog.ts";
import { actionRow, button, fileButton, linkButton, submitButton } from "../lib/fields.ts";
import { jsonFiles, readJSON } from "../lib/files.ts";
import { Form, type Refused } from "../lib/form.ts";
import { alarm } from "../lib/notices.ts";
import { newID } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { messageOf, t, writeDate } from "../lib/words.ts";
import { kitForm, roundsForm } from "../print/day-form.ts";
import { offered, Plan } from "../print/plan.ts";
import { tournamentRows } from "./list.ts";
import { newSavedTournament, readEventFile, type SavedTournament, tournamentURL } from "./tournaments.ts";

const steps: [title: string, text: string][] = [
  [t("Inscrivez", "Sign in"), t("Tapez les noms, ou collez un tableur.", "Type the names, or paste a spreadsheet.")],
  [t("Appariez", "Pair"), t("Chaque joueur trouve sa table sur son téléphone.", "Each player finds their table on their phone.")],
  [t("Classez", "Rank"), t("Lisez le code d’une table, ou tapez ses totaux.", "Read a table’s code, or type its totals.")],
];

/** The way in to the desk: the stored tournaments, a new one, or a file. */
export class Welcome {
  private readonly plan = new Plan();
  private readonly form = new Form();

  constructor(private readonly begin: (saved: SavedTournament) => Promise<void>) {}

  view(): Child {
    const { form, plan } = this;
    const stored = tournamentRows();
    const [kit, pages] = offered.length ? kitForm(plan) : [];
    const stepOf = ([title, text]: [string, string]): View => el("li", {}, el("b", {}, title), text);
    const importer = fileButton(t("Importer un fichier", "Import a file"), jsonFiles, (file) =>
      this.import(file).catch((error) => alarm(messageOf(error))),
    );
    const start = form.view(
      () => this.start(),
      { class: "event panel" },
      el("h2", {}, t("Nouveau tournoi", "New tournament")),
      form.text("name", t("Nom du tournoi", "Name of the tournament"), "", { name: "tournament", maxlength: 100 }),
      roundsForm(plan),
      actionRow(submitButton(t("Commencer", "Start")), importer),
    );
    const onlyPaper = t("Pour jouer les rondes ci-dessus, avec ou sans l’ordinateur.", "For the rounds above, with or without the laptop.");
    return el(
      "div",
      { "data-kit": true },
      el(
        "div",
        { class: "screen", "data-tournaments": true },
        !stored.length && el("ol", { class: "steps-of-day" }, steps.map(stepOf)),
        stored.length > 0 &&
          el("section", { key: "stored" }, el("h2", {}, t("Mes tournois", "My tournaments")), el("ul", { class: "saves" }, stored)),
        start,
        kit &&
          el(
            "section",
            { class: "panel" },
            el("h2", {}, t("Imprimer le nécessaire", "Print the kit")),
            el("p", { class: "aside" }, onlyPaper),
            kit,
          ),
      ),
      pages,
    );
  }

  private async start(): Promise<Refused | undefined> {
    const { plan } = this;
    if (!plan.rounds.length) plan.draw();
    try {
      const { plans: rounds, tables } = plan.read();
      const unfit = rounds.flatMap(({ scenario }) => listingOf(scenario ?? "") ?? []).find((listing) => !listing.for_two)?.title;
      if (unfit) return { message: t(`« ${unfit} » ne se joue pas à deux.`, `“${unfit}” is not played by two.`) };
      const seed = (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1_000_000;
      const date = new Date().toLocaleDateString("sv"); // year, month, day
      await this.begin(
        newSavedTournament({ version: 2, id: newID(), name: this.form.words("name"), date, seed, tables, players: [], rounds }),
      );
      return undefined;
    } catch (error) {
      return { message: messageOf(error) };
    }
  }

  private async import(file: File): Promise<void> {
    const { saved, twin, exported = file.lastModified } = readEventFile(await readJSON(file));
    if (!twin) return this.begin(saved);
    const [theirs, ours] = [writeDate(exported), writeDate(twin.updated)];
    const isOlder = exported <= twin.updated;
    const which = isOlder
      ? t(
          `Ce fichier (${theirs}) est plus ancien que la copie de ce navigateur (${ours}).`,
          `This file (${theirs}) is older than this browser’s copy (${ours}).`,
        )
      : t(
          `Ce fichier (${theirs}) est plus récent que la copie de ce navigateur (${ours}).`,
          `This file (${theirs}) is newer than this browser’s copy (${ours}).`,
        );
    openDialog(t("Ce tournoi est déjà ici", "This tournament is already here"), () => [
      el("p", {}, which),
      actionRow(
        linkButton(t("Ouvrir la copie d’ici", "Open the copy here"), tournamentURL(twin.id), {
          class: isOlder ? "button primary" : "button",
        }),
        button(t("Ajouter le fichier à côté", "Add the file beside it"), () => this.begin({ ...saved, updated: exported }), {
          class: !isOlder && "primary",
        }),
      ),
    ]);
  }
}
