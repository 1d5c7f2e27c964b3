import { button, type Child, el, show } from "../lib/dom.ts";
import { actionRow, fieldRow, flagField, formOf, keyed, type Refused, submitButton, textField } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { toast } from "../lib/notices.ts";
import { counted, labelled, t } from "../lib/words.ts";
import { bringBack, drop, type Entrant, type EventFile, openRound, playsIn, seatedIn } from "./event.ts";
import { ask, changedElsewhere, saveLabel } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { lookalikes, readRoster, type SignIn } from "./roster.ts";

const headings = (): string[] => [t("Nom", "Name"), "Club", t("Armée", "Army")];
const noName = (): Refused => ({ fact: "name", message: t("il en faut un.", "one is needed.") });
const someone = (count: number): string => counted(count, t("joueur", "player"), t("joueurs", "players"));

function signInFields({ name = "", club = "", army = "" }: Partial<SignIn>): { row: HTMLElement; value(): SignIn } {
  const fields = [name, club, army].map((value, i) => textField(headings()[i] ?? "", value));
  const [nameField, clubField, armyField] = fields;
  if (nameField) keyed("name", nameField);
  return {
    row: fieldRow(...fields),
    value: () => ({ name: nameField?.value() ?? "", club: clubField?.value() ?? "", army: armyField?.value() ?? "" }),
  };
}

function enrol(event: EventFile, { name, club, army }: SignIn): void {
  const taken = new Set(event.players.map(({ id }) => id.toLowerCase()));
  let number = event.players.length + 1;
  while (taken.has(`p${number}`)) number++;
  const from = openRound(event);
  event.players.push({ id: `p${number}`, name, ...(club && { club }), ...(army && { army }), ...(from > 1 && { from }) });
}

function add(tournament: OpenTournament, newcomers: SignIn[]): Refused | undefined {
  const about = labelled(t("Inscription", "Sign-in"), newcomers.length === 1 ? (newcomers[0]?.name ?? "") : someone(newcomers.length));
  const refused = tournament.change(about, (event) => void newcomers.map((newcomer) => enrol(event, newcomer)));
  if (!refused && newcomers.length) toast(about);
  return refused;
}

/** Signs players in, once the organiser has said which lookalike names are other people. */
function signIn(tournament: OpenTournament, newcomers: SignIn[]): Refused | undefined {
  const twins = lookalikes(
    tournament.event.players.map(({ id }) => tournament.name(id)),
    newcomers,
  );
  if (!twins.some(Boolean)) return add(tournament, newcomers);
  const boxes = twins.map((twin, i) => {
    const name = newcomers[i]?.name;
    return twin
      ? flagField(t(`« ${name} » n’est pas « ${twin} » : l’inscrire aussi`, `“${name}” is not “${twin}”: sign them in too`))
      : undefined;
  });
  const chosen = (): SignIn[] => newcomers.filter((_, i) => boxes[i]?.value() ?? true);
  ask(
    t("Est-ce la même personne ?", "Is this the same person?"),
    () => add(tournament, chosen()),
    el("p", {}, t("Ces noms ressemblent à un nom déjà inscrit.", "These names look like one that is already signed in.")),
    ...boxes.map((box) => box && el("div", {}, box.label)),
    actionRow(submitButton(t("Continuer", "Continue"))),
  );
  return undefined;
}

function openPaste(tournament: OpenTournament): void {
  const text = el("textarea", { rows: 7, spellcheck: "false" });
  const understood = el("div", { class: "scrolls", tabindex: 0 });
  text.addEventListener("input", () => {
    const rows = readRoster(text.value).map(({ name, club, army }) => [name, club, army]);
    show(understood, rows.length > 0 && gridOf(headings(), rows));
  });
  const send = (): Refused | undefined => {
    const newcomers = readRoster(text.value);
    const unnamed = newcomers.findIndex(({ name }) => !name) + 1;
    if (!newcomers.length) return { message: t("La liste est vide.", "The list is empty.") };
    if (unnamed) return { message: t(`Le joueur n° ${unnamed} de la liste n’a pas de nom.`, `Player ${unnamed} of the list has no name.`) };
    return signIn(tournament, newcomers);
  };
  ask(
    t("Coller une liste", "Paste a list"),
    send,
    el("label", {}, t("Un joueur par ligne : nom, club, armée", "One player a line: name, club, army"), text),
    understood,
    actionRow(submitButton(t("Inscrire", "Sign in"))),
  );
}

/** The sign-in form. It is made once, so that a name half typed outlives a change from another tab. */
export function signInForm(tournament: OpenTournament): HTMLElement {
  const fields = signInFields({});
  const send = (): Refused | undefined => {
    const refused = fields.value().name ? signIn(tournament, [fields.value()]) : noName();
    if (!refused) form.reset();
    if (!document.querySelector("dialog[open]")) form.querySelector("input")?.focus();
    return refused;
  };
  const paste = button(t("Coller une liste", "Paste a list"), () => openPaste(tournament));
  const form = formOf(send, fields.row, actionRow(submitButton(t("Inscrire", "Sign in")), paste));
  return form;
}

function changePlayer(
  tournament: OpenTournament,
  about: string,
  { id }: Entrant,
  edit: (player: Entrant, event: EventFile) => void,
): Refused | undefined {
  return tournament.change(labelled(about, tournament.name(id)), (event) => {
    const player = event.players.find((other) => other.id === id);
    return player ? void edit(player, event) : changedElsewhere();
  });
}

function openPlayer(tournament: OpenTournament, player: Entrant): void {
  const fields = signInFields(player);
  const { rounds, penalties = [] } = tournament.event;
  const hasPlayed =
    rounds.some((round) => seatedIn(round).includes(player.id)) || penalties.some((penalty) => penalty.player === player.id);
  const remove = (): void => {
    dialog.close();
    const refused = changePlayer(tournament, t("Retrait", "Removal"), player, (own, { players }) =>
      players.splice(players.indexOf(own), 1),
    );
    if (refused) toast(refused.message);
  };
  const dialog = ask(
    tournament.name(player.id),
    () =>
      fields.value().name
        ? changePlayer(tournament, t("Modification", "Edit"), player, (own) => Object.assign(own, fields.value()))
        : noName(),
    fields.row,
    actionRow(submitButton(saveLabel()), !hasPlayed && button(t("Retirer de la liste", "Remove from the list"), remove)),
  );
}

function presenceOf({ from = 1, until, away = [] }: Entrant): string[] {
  return [
    from > 1 && t(`dès la ronde ${from}`, `from round ${from}`),
    away.length > 0 && labelled(t("rondes manquées", "rounds missed"), away.join(", ")),
    until !== undefined && (until < from ? t("ne joue pas", "not playing") : t(`jusqu’à la ronde ${until}`, `until round ${until}`)),
  ].filter((part) => typeof part === "string");
}

function playerRow(tournament: OpenTournament, player: Entrant): HTMLElement {
  const name = tournament.name(player.id);
  const present = playsIn(player, openRound(tournament.event));
  const [label, move] = present ? [t("Abandon", "Drop"), drop] : [t("Revient", "Come back"), bringBack];
  const action = (text: string, key: string, run: () => void): HTMLElement =>
    button(text, run, { "aria-label": labelled(text, name), "data-focus": `${key} ${player.id}` });
  return el(
    "li",
    { class: !present && "gone" },
    el(
      "div",
      {},
      el("b", {}, name),
      el("p", { class: "aside" }, [player.club, player.army, ...presenceOf(player)].filter(Boolean).join(" · ")),
    ),
    action(t("Modifier", "Edit"), "edit", () => openPlayer(tournament, player)),
    action(label, "move", () => changePlayer(tournament, label, player, (own, event) => move(own, openRound(event)))),
  );
}

export function playerList(tournament: OpenTournament): Child[] {
  const { event } = tournament;
  const round = openRound(event);
  const present = event.players.filter((player) => playsIn(player, round)).length;
  const byName = event.players.toSorted((a, b) => tournament.name(a.id).localeCompare(tournament.name(b.id)));
  const count =
    round > event.rounds.length
      ? someone(byName.length)
      : t(`${someone(present)} à la ronde ${round}`, `${someone(present)} in round ${round}`);
  return [el("h2", {}, count), el("ul", { class: "saves" }, ...byName.map((player) => playerRow(tournament, player)))];
}
