import { actionRow, aside, button, choice, field, type Options, row, tick } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { counted, say, t } from "../lib/words.ts";
import { clauseAt, factsOfKind, ways } from "./clauses.ts";
import {
  adder,
  asYAML,
  entry,
  type Forms,
  figureAt,
  item,
  orderButtons,
  otherKeys,
  problemsAt,
  section,
  sentence,
  setter,
  wordsAt,
} from "./controls.ts";
import { clauseEntry, pointsFields } from "./score-form.ts";
import { bothOf, type Sheet, stock } from "./sheet.ts";
import { addCard, addClause, addDeck, wayNamed, whenScored } from "./writing.ts";

const thingsCounted = stock("Nombre", "Number");
const perThing = stock("Pour chacun", "For each one");

/** The line of a card in hand pays once, or for each of something that its own question counts, or for objectives. */
function rewriteLine(sheet: Sheet, card: string, kind: string): void {
  const { points = 1, track = null } = sheet.object(`${card}.score.0`);
  sheet.set(`${card}.score`, null);
  sheet.set(`${card}.facts`, kind === "counted" ? { number: { kind: "count", label: thingsCounted } } : null);
  if (kind === "once") sheet.insert(`${card}.score`, { text: whenScored });
  else if (kind === "counted") sheet.insert(`${card}.score`, { per: "number", text: perThing });
  else addClause(sheet, `${card}.score`, wayNamed(kind));
  sheet.set(`${card}.score.0.points`, points);
  sheet.set(`${card}.score.0.track`, track);
}

function handLine(forms: Forms, card: string): Child {
  const { sheet } = forms;
  const path = `${card}.score.0`;
  const clause = clauseAt(sheet, path);
  const { per, when } = sheet.object(path);
  const kind = clause?.way.id ?? (per === "number" && !when ? "counted" : !per && !when ? "once" : "");
  if (!kind || sheet.paths(`${card}.score`).length !== 1) return [asYAML(forms, `${card}.facts`), asYAML(forms, `${card}.score`)];
  const onObjectives = factsOfKind(sheet, "control").length ? ways.filter((way) => way.kind === "control" && !way.byRound) : [];
  const kinds: Options = [
    ["once", t("quand elle est accomplie", "when it is achieved")],
    ["counted", t("par chose comptée", "for each thing counted")],
    ...onObjectives.map(({ id, words }): Options[0] => [id, say(words)]),
  ];
  const rewrite = (chosen: string): void => forms.change((changed) => rewriteLine(changed, card, chosen));
  const why = choice(kinds, kind, rewrite, { "aria-label": t("Pour quoi", "What for") });
  return [
    sentence(...pointsFields(forms, path, why, clause)),
    kind === "counted" && wordsAt(forms, `${card}.facts.number.label`, t("Question", "Question")),
    kind !== "once" && wordsAt(forms, `${path}.text`, t("Sur la page", "On the page")),
    otherKeys(forms, path, ["points", "track", "per", "when", "text"]),
  ];
}

function missionLines(forms: Forms, card: string): Child {
  const add = adder(forms, t("Façon de marquer", "Way to score"), (sheet) => addClause(sheet, `${card}.score`));
  return [forms.sheet.paths(`${card}.score`).map((path, i) => clauseEntry(forms, path, i)), asYAML(forms, `${card}.facts`), actionRow(add)];
}

function cardEntry(forms: Forms, path: string, isInHand: boolean, draw: (layer: string) => void): View {
  const { sheet } = forms;
  const objects = sheet.paths(`${path}.map`).length;
  const drawn = objects ? ` (${counted(objects, t("objet", "object"), t("objets", "objects"))})` : "";
  return item(forms, path, say(bothOf(sheet.get(`${path}.label`))), [
    wordsAt(forms, `${path}.label`, t("Nom", "Name")),
    wordsAt(forms, `${path}.text`, t("Texte", "Text")),
    isInHand ? handLine(forms, path) : missionLines(forms, path),
    row(
      field(t("Exemplaires", "Copies"), figureAt(forms, `${path}.copies`)),
      button(t("Dessiner son plan", "Draw its map") + drawn, () => draw(`${path}.map`)),
    ),
    otherKeys(forms, path, ["label", "text", "score", "facts", "copies", "map"]),
  ]);
}

function deckEntry(forms: Forms, path: string, draw: (layer: string) => void): View {
  const { sheet } = forms;
  const name = say(bothOf(sheet.get(`${path}.label`))) || t("Paquet", "Deck");
  if (!sheet.get(`${path}.cards`) && !sheet.get(`${path}.label`)) return item(forms, path, name, [asYAML(forms, path)]);
  const isInHand = sheet.get(`${path}.take`) === null;
  const flag = (key: string, label: string): View =>
    tick(label, sheet.get(`${path}.${key}`) === true, (on) => setter(forms, `${path}.${key}`)(on || null));
  const size = isInHand
    ? sentence(
        t("Un camp garde en main", "A side holds up to"),
        figureAt(forms, `${path}.hand`, t("Cartes en main", "Cards in hand")),
        t("cartes au plus.", "cards."),
      )
    : sentence(
        t("Cartes en jeu pour toute la partie :", "Cards in play for the whole game:"),
        figureAt(forms, `${path}.take`, t("Cartes en jeu", "Cards in play")),
      );
  const own = forms.problems.filter((problem) => !problem.path.startsWith(`${path}.cards.`));
  return entry(
    path,
    name,
    orderButtons(forms, path),
    wordsAt(forms, `${path}.label`, t("Nom du paquet", "Name of the deck")),
    size,
    el(
      "div",
      {},
      flag("each", t("Chaque camp a son paquet", "Each side has its own deck")),
      flag("secret", t("Cartes secrètes", "Secret cards")),
    ),
    otherKeys(forms, path, ["label", "hand", "take", "each", "secret", "cards"]),
    problemsAt({ ...forms, problems: own }, path),
    sheet.paths(`${path}.cards`).map((card) => cardEntry(forms, card, isInHand, draw)),
    actionRow(adder(forms, t("Carte", "Card"), (changed) => addCard(changed, path))),
  );
}

/** draw opens the board on a card's objects. */
export function decksForm(forms: Forms, draw: (layer: string) => void): View {
  const decks = forms.sheet.paths("decks");
  const hint = t(
    "Une main donne à chaque camp des objectifs à accomplir. Une mission est tirée avant la partie, et peut changer le plan.",
    "A hand gives each side goals to achieve. A mission is drawn before the game, and can change the map.",
  );
  return section(
    t("Cartes", "Cards"),
    !decks.length && aside(hint),
    decks.map((path) => deckEntry(forms, path, draw)),
    actionRow(
      adder(forms, t("Cartes en main", "Cards in hand"), (sheet) => addDeck(sheet, "hand")),
      adder(forms, t("Cartes de mission", "Mission cards"), (sheet) => addDeck(sheet, "take")),
    ),
  );
}
