import { actionRow, button, choice, field, type Options, row } from "../lib/fields.ts";
import { toasts } from "../lib/notices.ts";
import { asText, isObject, same } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t } from "../lib/words.ts";
import { type Clause, clauseAt, clauseText, factsOfKind, ways, writeClause } from "./clauses.ts";
import {
  adder,
  asYAML,
  type Forms,
  figure,
  figureAt,
  item,
  otherKeys,
  section,
  sentence,
  setter,
  wholeFigure,
  wordsAt,
} from "./controls.ts";
import { factName } from "./facts-form.ts";
import { choiceBoxes } from "./result-form.ts";
import { tracksForm } from "./setting-form.ts";
import { sidesOf, tracksOf } from "./settings.ts";
import { type Both, bothOf, type Sheet } from "./sheet.ts";
import { addClause, another, clauseFor, wayNamed } from "./writing.ts";

function blankOf(forms: Forms, clause: Clause, take: (blank: string) => void): Child[] {
  if (!clause.way.blank) return [];
  if (clause.way.kind !== "choice")
    return [t("au moins", "at least"), wholeFigure(Number(clause.blank), (least) => take(String(least)), t("Au moins", "At least"))];
  return choiceBoxes(forms.sheet, clause.fact, clause.blank, take);
}

/** An author's own words are never replaced, but they may no longer say what the calculator does. */
function offerText(forms: Forms, path: string, text: Both): void {
  const message = t("Le texte « Sur la page » ne dit peut-être plus la règle.", "The text “On the page” may no longer say the rule.");
  const take = button(labelled(t("Écrire", "Write"), say(text)), () => setter(forms, `${path}.text`)(text));
  toasts.warn("editor", message, take, toasts.closer("editor"));
}

function capOf(sheet: Sheet, track: string): Child {
  const { label = null, max } = Object(tracksOf(sheet)[track]);
  const cap = `${asText(max ?? null)} ${say(bothOf(label))}`;
  const message = t(
    `Un camp ne marque jamais plus de ${cap} en tout : voir «\u00a0Sortes de points\u00a0».`,
    `A side never scores more than ${cap} in all: see “Kinds of points”.`,
  );
  return max !== undefined && el("p", { class: "aside" }, message);
}

function changeClause(forms: Forms, path: string, clause: Clause, make: (changed: Sheet) => Clause): void {
  const isOwnText = !same(bothOf(forms.sheet.get(`${path}.text`)), clauseText(forms.sheet, clause));
  forms.change((changed) => {
    const fresh = make(changed);
    writeClause(changed, path, fresh);
    if (isOwnText) offerText(forms, path, clauseText(changed, fresh));
  });
}

const tracksFor = (sheet: Sheet): Options =>
  Object.entries(tracksOf(sheet)).flatMap(([id, track]) => (isObject(track) && !track.sum ? [[id, say(bothOf(track.label ?? id))]] : []));

const trackOf = (sheet: Sheet, path: string): string => sheet.text(`${path}.track`) || (tracksFor(sheet)[0]?.[0] ?? "");

/** The start of a line's sentence: so many points of a kind, for what, and about which question. */
export function pointsFields(forms: Forms, path: string, why: Child, clause: Clause | undefined): Child[] {
  const { sheet } = forms;
  const start = [
    figure(`${path}.points`, sheet.get(`${path}.points`) ?? 1, setter(forms, `${path}.points`), "Points"),
    choice(tracksFor(sheet), trackOf(sheet, path), setter(forms, `${path}.track`), {
      "aria-label": t("Sorte de points", "Kind of points"),
    }),
    why,
  ];
  if (!clause) return start;
  const facts: Options = [
    ...factsOfKind(sheet, clause.way.kind).map((id): Options[0] => [id, factName(sheet, id)]),
    [another, t("Nouveau…", "New…")],
  ];
  const restart = (wanted: string): void => changeClause(forms, path, clause, (changed) => clauseFor(changed, clause.way, wanted, clause));
  const blank = blankOf(forms, clause, (typed) => changeClause(forms, path, clause, () => ({ ...clause, blank: typed })));
  return [...start, choice(facts, clause.fact, restart, { "aria-label": t("Lequel", "Which") }), ...blank];
}

function clauseRows(forms: Forms, path: string, clause: Clause): Child[] {
  const { sheet } = forms;
  const { way, fact, from, byTurn } = clause;
  const rewrite = (changes: Partial<Clause>): void => changeClause(forms, path, clause, () => ({ ...clause, ...changes }));
  const restart = (id: string): void => changeClause(forms, path, clause, (changed) => clauseFor(changed, wayNamed(id), fact, clause));
  const retime = (moment: string): void => rewrite({ from: moment === "0" ? 0 : from || 1, byTurn: moment === "turn" });
  const reasons: Options = ways.map(({ id, words }) => [id, say(words)]);
  const moments: Options = [
    ["0", t("en fin de partie", "at the end")],
    ["1", t("à chaque tour", "each round")],
    ["turn", t("à la fin de son tour de jeu", "at the end of its own turn")],
  ];
  const sides: Options = Object.entries(sidesOf(sheet)).map(([id, label]) => [id, say(bothOf(label))]);
  const track = trackOf(sheet, path);
  const hasLimits = ["max", "max_per_round", "side"].some((key) => sheet.get(`${path}.${key}`) !== null);
  return [
    sentence(
      ...pointsFields(forms, path, choice(reasons, way.id, restart, { "aria-label": t("Pour quoi", "What for") }), clause),
      way.kind !== "round" &&
        choice(moments.slice(way.byRound ? 1 : 0), byTurn ? "turn" : String(Math.min(from, 1)), retime, {
          "aria-label": t("Quand", "When"),
        }),
      from > 0 && t("dès le tour", "from round"),
      from > 0 && wholeFigure(from, (round) => rewrite({ from: Math.max(round, 1) }), t("Dès le tour", "From round")),
    ),
    capOf(sheet, track),
    wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    el(
      "details",
      { open: hasLimits },
      el("summary", {}, t("Limites", "Limits")),
      row(
        field(t("Au plus, en tout", "At most, in all"), figureAt(forms, `${path}.max`)),
        from > 0 && field(t("Au plus, par tour", "At most, in a round"), figureAt(forms, `${path}.max_per_round`)),
        field(
          t("Seulement pour", "Only for"),
          choice([["", t("Tous les camps", "Every side")], ...sides], sheet.text(`${path}.side`), setter(forms, `${path}.side`)),
        ),
      ),
    ),
    ...otherKeys(forms, path, ["points", "track", "per", "when", "each_round", "each_turn", "text", "max", "max_per_round", "side"]),
  ];
}

/** A score line whose formula no sentence says. */
function lineRows(forms: Forms, path: string): Child[] {
  if (!forms.sheet.get(`${path}.text`)) return [asYAML(forms, path)];
  return [
    row(field("Points", figure(`${path}.points`, forms.sheet.get(`${path}.points`) ?? 1, setter(forms, `${path}.points`)))),
    wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    ...otherKeys(forms, path, ["points", "text"]),
  ];
}

export function clauseEntry(forms: Forms, path: string, rank: number): View {
  const clause = clauseAt(forms.sheet, path);
  return item(forms, path, `Clause ${rank + 1}`, clause ? clauseRows(forms, path, clause) : lineRows(forms, path));
}

export function scoreForm(forms: Forms): View {
  return section(
    t("Façons de marquer", "Ways to score"),
    forms.sheet.paths("score").map((path, rank) => clauseEntry(forms, path, rank)),
    actionRow(adder(forms, t("Façon de marquer", "Way to score"), (sheet) => addClause(sheet))),
    tracksForm(forms),
  );
}
