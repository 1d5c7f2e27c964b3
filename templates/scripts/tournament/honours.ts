import { ask } from "../lib/dialog.ts";
import { actionRow, button, keypad, type Options, row, submitButton } from "../lib/fields.ts";
import type { Form, Refused } from "../lib/form.ts";
import type { Json } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { type OpenTournament, saveLabel } from "./open-tournament.ts";
import type { Listed } from "./shapes_gen.ts";

// Penalties, awards and prizes.

const lists = {
  awards: { one: t("Bonus", "Award"), several: t("Bonus", "Awards"), points: t("Points ajoutés", "Points added") },
  penalties: { one: t("Pénalité", "Penalty"), several: t("Pénalités", "Penalties"), points: t("Points retirés", "Points taken off") },
  prizes: { one: t("Prix", "Prize"), several: t("Prix", "Prizes"), points: "" },
};

type List = keyof typeof lists;

function openEntry(tournament: OpenTournament, list: List): void {
  const { one: title, points } = lists[list];
  const figures: Options = tournament.desk.columns.filter(({ opponents }) => !opponents).map(({ id, label }) => [id, label]);
  const entryIn = (form: Form): Json =>
    points
      ? { player: form.words("player"), figure: form.words("figure"), points: form.figure("points"), reason: form.words("reason") }
      : { player: form.words("player"), name: form.words("name") };
  const send = (form: Form): Refused | undefined =>
    tournament.act(labelled(title, tournament.name(form.words("player"))), { do: "add", list, value: entryIn(form) });
  const example = { placeholder: t("Meilleure peinture", "Best painted") };
  ask(title, send, (form) => [
    row(
      form.select("player", t("Joueur", "Player"), tournament.playerOptions()),
      points && [form.select("figure", t("Critère", "Figure"), figures), form.number("points", points, 1, keypad(0, true))],
    ),
    row(
      points
        ? form.text("reason", t("Motif", "Reason"), "", { maxlength: 300 })
        : form.text("name", t("Nom du prix", "Name of the prize"), "", example),
    ),
    actionRow(submitButton(saveLabel)),
  ]);
}

export function honourButtons(tournament: OpenTournament): View[] {
  return (Object.keys(lists) as List[]).map((list) => button(lists[list].one, () => openEntry(tournament, list)));
}

export function honourLists(tournament: OpenTournament): Child {
  const rowOf = ({ list, player, text, value }: Listed): View => {
    const name = tournament.name(player);
    const lift = (): void => tournament.press(labelled(t("Retrait", "Removal"), name), { do: "lift", list, value });
    const words = list === "prizes" ? labelled(text, name) : `${name}, ${text}`;
    return el(
      "li",
      {},
      el("p", {}, words),
      button(list === "penalties" ? t("Lever", "Lift") : t("Retirer", "Remove"), lift, { class: "screen" }),
    );
  };
  return Object.entries(lists).map(([list, { several }]) => {
    const own = tournament.desk.listed.filter((entry) => entry.list === list);
    return own.length > 0 && el("section", { key: list }, el("h3", {}, several), el("ul", { class: "saves" }, own.map(rowOf)));
  });
}
