import { listingOf } from "../game/directory.ts";
import { actionRow, button, field, keypad, row, textInput, tick } from "../lib/fields.ts";
import { fingerprint } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { packingList, playersBooklet, prepareRound, type Round, roundName, roundSheets } from "./kit.ts";
import { isWhole, mostRounds, offered, ownSizeLabel, type Plan, type PlannedRound, sizeLabel } from "./plan.ts";
import { Printout } from "./printout.ts";
import { missionChoice, scenarioChoice } from "./round-fields.ts";

const parts = {
  packing: t("Matériel", "Packing list"),
  booklet: t("Livret des joueurs", "Players’ booklet"),
  sheets: t("Feuilles de ronde", "Round sheets"),
};

const printout = new Printout();

const faulty = (typed: string): false | "true" => typed.trim() !== "" && !isWhole(typed) && "true";

function roundRow(plan: Plan, round: PlannedRound, i: number): View {
  const change = (changes: Partial<PlannedRound>): void => plan.change({ rounds: plan.rounds.with(i, { ...round, ...changes }) });
  const { usual = 0, unit = "" } = listingOf(round.scenario) ?? {};
  const sizing = {
    ...keypad(),
    "aria-label": ownSizeLabel(i + 1),
    "aria-invalid": faulty(round.size),
    placeholder: plan.size.trim() || usual,
  };
  const remove = (): void => plan.change({ rounds: plan.rounds.toSpliced(i, 1) });
  return el(
    "li",
    {},
    el(
      "div",
      {},
      scenarioChoice(round.scenario, (scenario) => change({ scenario, cards: null }), { "aria-label": roundName(i + 1) }),
      usual > 0 && [textInput(round.size, (size) => change({ size }), sizing), el("span", { "data-unit-place": true }, unit)],
      button("×", remove, { "data-do": "remove", "aria-label": t("Retirer cette ronde", "Remove this round") }),
    ),
    missionChoice(round.scenario, round.cards, (cards) => change({ cards })),
  );
}

export function roundsForm(plan: Plan): Child {
  const sizing = { ...keypad(), name: "army_pa", placeholder: t("celui du scénario", "the usual one"), "aria-invalid": faulty(plan.size) };
  const size = textInput(plan.size, (typed) => plan.change({ size: typed }), sizing);
  const tables = textInput(plan.tables, (typed) => plan.change({ tables: typed }), {
    ...keypad(),
    name: "tables",
    "aria-invalid": !plan.hasTables && "true",
  });
  return [
    el(
      "ol",
      { class: "rounds" },
      plan.rounds.map((round, i) => roundRow(plan, round, i)),
    ),
    actionRow(
      button(t("Ajouter une ronde", "Add a round"), () => plan.add(), { "data-do": "add", disabled: plan.rounds.length >= mostRounds }),
      offered.length > 0 && button(t("Tirer les scénarios au sort", "Draw the scenarios"), () => plan.draw(), { "data-do": "draw" }),
    ),
    row(offered.some(({ usual }) => usual) && field(sizeLabel, size), field("Tables", tables)),
  ];
}

async function kitOf(plan: Plan): Promise<Child[]> {
  const { plans, tables } = plan.read();
  const wants = (part: keyof typeof parts): boolean => !plan.skipped.includes(part);
  const rounds = await Promise.all(plans.flatMap((own, i) => (own.scenario ? prepareRound(own, i + 1) : [])));
  if (!rounds.length) return [];
  const sheetsOf = (round: Round): Promise<View[]> =>
    roundSheets(
      round,
      Array.from({ length: tables }, (_, i) => ({ ...round.game, event: { round: round.number, table: i + 1 } })),
    );
  return [
    wants("packing") && packingList(rounds, tables),
    wants("booklet") && (await playersBooklet(rounds)),
    wants("sheets") && (await Promise.all(rounds.map(sheetsOf))),
  ];
}

/** Gives the choice of what to print, and the pages. */
export function kitForm(plan: Plan): [form: Child, pages: Child] {
  const { print, notices, pages } = printout.of(fingerprint(plan), () => kitOf(plan));
  const box = ([part, label]: [string, string]): View => {
    const turn = (on: boolean): void => plan.change({ skipped: on ? plan.skipped.filter((own) => own !== part) : [...plan.skipped, part] });
    return tick(label, !plan.skipped.includes(part), turn, { "data-part": part });
  };
  const boxes = el("fieldset", {}, el("legend", { class: "unseen" }, t("À imprimer", "To print")), Object.entries(parts).map(box));
  return [[boxes, actionRow(print), notices], pages];
}
