import { ask } from "../lib/dialog.ts";
import { actionRow, aside, button, row, submitButton } from "../lib/fields.ts";
import { Form, type Refused } from "../lib/form.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { someone } from "./list.ts";
import { type OpenTournament, saveLabel } from "./open-tournament.ts";
import type { Entrant, SignIn } from "./shapes_gen.ts";
import { columnNames, openPaste, signIn } from "./sign-in.ts";

/** It is made once, so that a name half typed outlives a change of view. */
const newcomer = new Form();

function entryFields(form: Form, isDoubles: boolean, entry: Partial<SignIn>): View {
  const isSplit = Boolean(entry.first_name || entry.last_name);
  const names: (keyof SignIn)[] = isSplit ? ["first_name", "last_name"] : ["name"];
  const keys: (keyof SignIn)[] = [...names, ...(isDoubles || entry.partner ? (["partner"] as const) : []), "club", "army"];
  return row(keys.map((key) => form.text(key, columnNames[key], entry[key])));
}

const typedIn = (form: Form): Record<string, string> => Object.fromEntries(Object.keys(form.typed).map((key) => [key, form.words(key)]));

function signInForm(tournament: OpenTournament): View {
  const send = (): Refused | undefined => {
    const refused = signIn(tournament, [{ name: "", ...typedIn(newcomer) }]);
    if (!refused) newcomer.clear();
    redraw(() => document.querySelector("dialog") ?? document.querySelector<HTMLElement>("[data-sign-in] input")?.focus());
    return refused;
  };
  const paste = button(t("Coller une liste", "Paste a list"), () => openPaste(tournament));
  const fields = entryFields(newcomer, tournament.desk.doubles, {});
  return newcomer.view(send, { "data-sign-in": true }, fields, actionRow(submitButton(t("Inscrire", "Sign in")), paste));
}

function openPlayer(tournament: OpenTournament, entrant: Entrant): void {
  const { id: player, shown } = entrant;
  const remove = (close: () => void): void => {
    close();
    tournament.press(labelled(t("Retrait", "Removal"), shown), { do: "remove_player", player });
  };
  ask(
    shown,
    (form) => tournament.act(labelled(t("Modification", "Edit"), shown), { do: "edit_player", player, value: typedIn(form) }),
    (form, close) => [
      entryFields(form, tournament.desk.doubles, entrant),
      actionRow(
        submitButton(saveLabel),
        entrant.can_remove && button(t("Retirer de la liste", "Remove from the list"), () => remove(close)),
      ),
    ],
  );
}

function playerRow(tournament: OpenTournament, entrant: Entrant): View {
  const { id, shown, club, army, presence, is_present: isPresent } = entrant;
  const [label, move] = isPresent ? [t("Abandon", "Drop"), "drop"] : [t("Revient", "Come back"), "come_back"];
  const action = (text: string, run: () => void): View => button(text, run, { "aria-label": labelled(text, shown) });
  return el(
    "li",
    { key: id, class: !isPresent && "gone" },
    el("div", {}, el("b", {}, shown), aside([club, army, presence].filter(Boolean).join(" · "))),
    action(t("Modifier", "Edit"), () => openPlayer(tournament, entrant)),
    action(label, () => tournament.press(labelled(label, shown), { do: move, player: id })),
  );
}

export function playersView(tournament: OpenTournament): Child {
  const { players, rounds, open } = tournament.desk;
  const present = someone(players.filter((player) => player.is_present).length);
  const count = open > rounds.length ? someone(players.length) : t(`${present} à la ronde ${open}`, `${present} in round ${open}`);
  const rows = players.toSorted((a, b) => a.shown.localeCompare(b.shown)).map((player) => playerRow(tournament, player));
  return [signInForm(tournament), el("h2", {}, count), el("ul", { class: "saves" }, rows)];
}
