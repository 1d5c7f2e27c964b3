import type { Answer } from "../game/rules.ts";
import { ask } from "../lib/dialog.ts";
import { actionRow, aside, choice, field, fileButton, type Options, row, submitButton } from "../lib/fields.ts";
import { checkSize } from "../lib/files.ts";
import type { Form, Refused } from "../lib/form.ts";
import { gridOf } from "../lib/grid.ts";
import { toast, warning } from "../lib/notices.ts";
import { type Child, el } from "../lib/view.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { someone } from "./list.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { RosterList, SignIn } from "./shapes_gen.ts";

export const columnNames: Record<keyof SignIn, string> = {
  name: t("Nom", "Name"),
  first_name: t("Prénom", "First name"),
  last_name: t("Nom de famille", "Last name"),
  partner: t("Partenaire", "Partner"),
  club: "Club",
  army: t("Armée", "Army"),
};

const nameOf = ({ name, first_name: first, last_name: last }: SignIn): string => name || [first, last].filter(Boolean).join(" ");

function add(tournament: OpenTournament, entries: SignIn[]): Refused | undefined {
  const [only] = entries;
  const about = labelled(t("Inscription", "Sign-in"), only && entries.length === 1 ? nameOf(only) : someone(entries.length));
  const refused = entries.length ? tournament.act(about, { do: "sign_in", entries }) : undefined;
  if (!refused && entries.length) toast(about);
  return refused;
}

/** Signs players in, once the organiser has said which lookalike names are other people. */
export function signIn(tournament: OpenTournament, entries: SignIn[]): Refused | undefined {
  const twins = tournament.rules.lookalikes(tournament.event, entries);
  if (!twins.some(Boolean)) return add(tournament, entries);
  const box = (form: Form, entry: SignIn, i: number): Child => {
    const [name, twin] = [nameOf(entry), twins[i]];
    return (
      twin &&
      el(
        "div",
        {},
        form.flag(String(i), t(`« ${name} » n’est pas « ${twin} » : l’inscrire aussi`, `“${name}” is not “${twin}”: sign them in too`)),
      )
    );
  };
  const chosen = (form: Form): SignIn[] => entries.filter((_, i) => !twins[i] || form.value(String(i)) === true);
  ask(
    t("Est-ce la même personne ?", "Is this the same person?"),
    (form) => add(tournament, chosen(form)),
    (form) => [
      el("p", {}, t("Ces noms ressemblent à un nom déjà inscrit.", "These names look like one that is already signed in.")),
      entries.map((entry, i) => box(form, entry, i)),
      actionRow(submitButton(t("Continuer", "Continue"))),
    ],
  );
  return undefined;
}

async function textOf(file: File): Promise<string> {
  checkSize(file, 1);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(
      t(
        "Ce fichier n’est pas en UTF-8. Enregistrez-le comme « CSV UTF-8 », ou copiez ses cellules et collez-les ici.",
        "This file is not in UTF-8. Save it as “CSV UTF-8”, or copy its cells and paste them here.",
      ),
    );
  }
}

function preview({ columns = [], entries = [], skipped = [], refusal }: Answer<RosterList>, choose: (holds: string[]) => void): Child {
  const options: Options = [...Object.entries(columnNames), ["skip", t("Ignorer", "Leave out")]];
  const guesses = columns.map(({ holds }) => holds);
  const guess = (sample: string, i: number): Child =>
    field(
      labelled(t(`Colonne ${i + 1}`, `Column ${i + 1}`), sample),
      choice(options, guesses[i] ?? "", (holds) => choose(guesses.with(i, holds))),
    );
  const keys = (Object.keys(columnNames) as (keyof SignIn)[]).filter((key) => guesses.includes(key));
  const grid = gridOf(
    keys.map((key) => columnNames[key]),
    entries.map((entry) => keys.map((key) => entry[key])),
  );
  return [
    el("div", { class: "guesses" }, row(columns.map(({ sample }, i) => guess(sample, i)))),
    refusal && warning(refusal.message),
    entries.length > 0 && el("div", { class: "scrolls", tabindex: 0 }, grid),
    skipped.length > 0 && aside(labelled(t("Lignes ignorées", "Lines left out"), skipped.join(" · "))),
  ];
}

export function openPaste(tournament: OpenTournament): void {
  /** The organiser's choice of columns holds for the text that it was made for. */
  let chosen = { text: "", columns: [] as string[] };
  let failure = "";
  const read = (form: Form): Answer<RosterList> => {
    const text = String(form.typed.list ?? "");
    return text.trim() ? tournament.rules.roster(text, chosen.text === text ? chosen.columns : []) : {};
  };
  const send = (form: Form): Refused | undefined => {
    const { entries = [], refusal } = read(form);
    return refusal ?? (entries.length ? signIn(tournament, entries) : { message: t("La liste est vide.", "The list is empty.") });
  };
  const open = (form: Form) => async (file: File) => {
    failure = "";
    try {
      form.set("list", await textOf(file));
    } catch (error) {
      failure = messageOf(error);
    }
  };
  ask(t("Coller une liste", "Paste a list"), send, (form) => [
    form.area("list", t("Un joueur par ligne, depuis un tableur ou un message", "One player a line, from a spreadsheet or a message"), {
      rows: 5,
      spellcheck: "false",
    }),
    failure && warning(failure),
    preview(read(form), (columns) => {
      chosen = { text: String(form.typed.list), columns };
    }),
    actionRow(submitButton(t("Inscrire", "Sign in")), fileButton(t("Fichier CSV", "CSV file"), ".csv,.tsv,.txt,text/csv", open(form))),
  ]);
}
