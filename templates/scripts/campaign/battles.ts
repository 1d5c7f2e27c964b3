import { type Game, newGame } from "../game/game.ts";
import { games, gameURL, newSavedGame, type SavedGame } from "../game/games.ts";
import { openDialog } from "../lib/dialog.ts";
import { actionRow, aside, button, group, row, submitButton } from "../lib/fields.ts";
import { Form, type Refused } from "../lib/form.ts";
import { warnUnsaved } from "../lib/notices.ts";
import { fingerprint, type Json, type JsonObject, valueAt, withValue } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import { battlesOf } from "./campaigns.ts";
import { markRecorded } from "./corrections.ts";
import { byID, labelOf } from "./rules.ts";
import { type Scored, scoredIn } from "./scored.ts";
import type { BattleState, Side } from "./shapes_gen.ts";

/** Tells a battle from one that an undo replaced on the same ground. */
function keyOf({ state }: Books, { territory, sides }: BattleState): string {
  return [state.day, territory, ...sides.map(({ faction, pa }) => `${faction}:${pa}`)].join(" ");
}

function savedGame(books: Books, battle: BattleState): SavedGame | undefined {
  return battlesOf(books.open.saved).find(({ campaign }) => campaign?.battle === keyOf(books, battle));
}

/** A faction keeps its letter and its colour in the calculator. */
function gameFor(books: Books, battle: BattleState): Game {
  const { page, sides, survivors, territory, slain, optional_sides: optional } = books.page.battle;
  const absent = sides.filter((_, i) => optional && !battle.sides.some(({ faction }) => faction === i));
  const entries: [string, Json][] = [
    ...battle.sides.flatMap(({ faction, pa }): [string, Json][] => [
      [`names.${sides[faction]}`, books.name(faction)],
      [`facts.${survivors}.${sides[faction]}`, pa],
    ]),
    ...absent.map((side): [string, Json] => [`absent.${side}`, true]),
    [territory, battle.territory],
    ...slain.filter(({ monster }) => books.state.slain.includes(monster)).map(({ set, to }): [string, Json] => [set, to]),
  ];
  const start = newGame(page, { played: false });
  return entries.reduce<Json>((game, [path, value]) => (path ? withValue(game, path, value) : game), start) as Game;
}

function openCalculator(books: Books, battle: BattleState): void {
  const start = gameFor(books, battle);
  const territory = byID(books.island.territories, battle.territory)?.label;
  const campaign = { page: books.page.page, id: books.open.saved.id, battle: keyOf(books, battle), start, ...(territory && { territory }) };
  const saved = { ...(savedGame(books, battle) ?? newSavedGame(start)), campaign };
  const isStored = games.put(saved);
  if (isStored) location.assign(gameURL(saved));
  else warnUnsaved(true);
}

const waiting = ({ state }: Books): BattleState[] => state.battles.filter(({ played }) => !played);

/** Takes a link to the battles' page to a battle of the day. Reports whether one is waiting. */
export function openWaitingBattle(books: Books): boolean {
  const [first, second] = waiting(books);
  const choices = waiting(books).map((battle) => button(books.place(battle.territory), () => openCalculator(books, battle)));
  if (second) openDialog(t("Quelle bataille ?", "Which battle?"), () => actionRow(choices));
  else if (first) openCalculator(books, first);
  return first !== undefined;
}

function zonesOf(books: Books, { garrison, spare, from }: Side): string {
  return [
    ...(garrison ? [t("Garnison", "Garrison")] : []),
    ...(spare ? [t("une zone d’arrivée inutilisée", "an unused arrival zone")] : []),
    ...from.map((id) => `${t("arrivée par", "arrival from")} ${books.place(id)}`),
  ].join(" + ");
}

function noteOn(scored: Scored | undefined): string {
  if (scored?.first)
    return t(
      "Résultat repris du calculateur. Vérifiez-le, puis cochez les chefs tués.",
      "This is the calculator’s result. Check it, then tick the leaders killed.",
    );
  if (scored?.isPlayed) return labelled(t("Le calculateur n’a pas de résultat", "The calculator has no result"), scored.text);
  return t("Vous pouvez aussi saisir le résultat ici.", "You can also enter the result here.");
}

function entriesIn(form: Form, { sides }: BattleState): JsonObject {
  const survivors = sides.map(({ faction }, i) => ({
    faction,
    pa: form.figure(`survivors.${i}.pa`) ?? "",
    killed: form.value(`survivors.${i}.killed`),
  }));
  return { first: form.value("first"), survivors, slain: form.value("slain") };
}

function battleForm(books: Books, battle: BattleState): View {
  const [key, saved] = [keyOf(books, battle), savedGame(books, battle)];
  const factions = battle.sides.map(({ faction }) => faction);
  const scored = scoredIn(books.page, factions, saved);
  const calculated = scored?.first ? { first: scored.first, survivors: scored.survivors.map((pa) => ({ pa })) } : null;
  const basis = fingerprint(calculated);
  const typed = books.open.saved.typed[key] ?? null;
  // What was typed gives way to a later result from the calculator.
  const result = calculated && valueAt(typed, "basis") !== basis ? calculated : typed;
  const form: Form = books.formFor(
    [key, basis],
    () => new Form({}, () => books.open.keepTyped(key, { ...entriesIn(form, battle), basis })),
  );

  const killedOutright = (name: string): string => labelled(t("Tué net", "Killed Outright"), name);
  const toll = (side: Side, i: number): View => {
    const { faction, leaders } = side;
    const [label, pa, killed] = [t(`${books.unit} survivants`, `Surviving ${books.unit}`), `survivors.${i}.pa`, `survivors.${i}.killed`];
    return group(
      books.owner(faction),
      aside(`${books.troops(faction, side)} · ${zonesOf(books, side)}`),
      row(form.number(pa, label, valueAt(result, pa), { about: `${books.name(faction)}, ${label}` })),
      form.flags(killed, books.name(faction), leaders, (id) => killedOutright(books.leader(faction, id)), valueAt(typed, killed) ?? []),
    );
  };
  const send = (): Refused | undefined => {
    const refused = books.act({ do: "battle", territory: battle.territory, ...entriesIn(form, battle) });
    if (saved && !refused) markRecorded(saved);
    return refused;
  };
  const winners = t("Vainqueur, ou camps à égalité", "Winner, or the sides that are tied");
  const monster = (id: string): string => killedOutright(labelOf(books.island.monsters, id));
  return form.view(
    send,
    { class: "task", key },
    el("h3", {}, books.place(battle.territory)),
    actionRow(button(t("Ouvrir le calculateur", "Open the calculator"), () => openCalculator(books, battle))),
    aside(noteOn(scored)),
    battle.sides.map(toll),
    group(
      winners,
      form.flags("first", winners, factions, (faction) => books.name(faction), valueAt(result, "first") ?? []),
    ),
    form.flags("slain", t("Monstres", "Monsters"), battle.monsters, monster, valueAt(typed, "slain") ?? []),
    actionRow(submitButton(t("Enregistrer la bataille", "Record the battle"))),
  );
}

export function battleTasks(books: Books): Child {
  return waiting(books).map((battle) => battleForm(books, battle));
}
