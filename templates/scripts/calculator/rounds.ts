import type { Fact, Play, Player } from "../game/shapes_gen.ts";
import { button, radio } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { toast } from "../lib/notices.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { cardName, pilesOf } from "./decks.ts";
import { type Entries, lookOf, nameOf, playerOf, put } from "./entries.ts";
import { type Asked, factGroup } from "./facts.ts";
import { hands } from "./hands.ts";
import { foldOf } from "./refusals.ts";
import { stepper } from "./widgets.ts";

/** The other rounds' controls are in the page too, hidden, for scripts; but not so many that a tap would be slow. */
const nearby = 8;
const mostRounds = 200;

export const roundName = (round: number): string => t(`Tour ${round}`, `Round ${round}`);

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

function goTo(entries: Entries, round: number, turn: number = 1): void {
  entries.act({ do: "round", round, turn });
  redraw(() => {
    const place = document.querySelector(".by-round");
    if (place && place.getBoundingClientRect().top < 50) place.scrollIntoView();
  });
}

/** Gives the path of a fact's entry at a moment. */
export function pathAt({ fact, path }: Asked, round: number, turn: number): string {
  if (fact.per_turn) return `${path}.${round - 1}.${turn - 1}`;
  return fact.per_round ? `${path}.${round - 1}` : path;
}

function panel(entries: Entries, asked: Asked[], round: number, turn: number): Child {
  const { position, refusals } = entries;
  const isShown = round === position.round && (!turn || turn === position.turn);
  const own = asked.filter(({ fact }) => Boolean(fact.per_turn) === turn > 0);
  const [groups, refusal] = refusals.within(() => own.map((one) => factGroup(entries, { ...one, path: pathAt(one, round, turn) }, round)));
  if (refusal && !isShown) refusals.pointTo(roundName(round), refusal, () => goTo(entries, round, turn));
  return own.length > 0 && el("div", { class: "round-entries", key: `${round} ${turn}`, hidden: !isShown }, groups);
}

function whoBegins(entries: Entries): Child {
  const { round, turn, order = [] } = entries.position;
  const [path, label] = [`first.${round - 1}`, t("Commence", "Begins")];
  const option = (player: Player): View =>
    radio(nameOf(player), order[0] === player.id, () => put(entries, path, player.id), {
      name: path,
      value: player.id,
      class: lookOf(player),
    });
  const choices = el("div", { class: "choices", role: "radiogroup", "aria-label": label }, entries.players.map(option));
  const named = el("div", { class: "row named" }, el("p", { class: "item" }, label), el("div", { class: "field" }, choices));
  return turn === 1 && el("div", { class: "round-entries", key: "first" }, named, entries.refusals.take(entries, "first"));
}

function heading(entries: Entries): View {
  const { round, turn, order = [], can_copy: canCopy } = entries.position;
  const { rounds } = entries.sheet;
  const player = playerOf(entries, order[turn - 1]);
  const back = (): void => (turn > 1 ? goTo(entries, round, turn - 1) : goTo(entries, round - 1, order.length));
  const same = (): void => entries.act({ do: "same_holders" });
  return el(
    "header",
    {},
    button("‹", back, { "data-do": "last-round", "aria-label": t("Tour précédent", "Previous round"), disabled: round <= 1 && turn <= 1 }),
    el(
      "h3",
      { "aria-live": "polite" },
      `${t("Tour", "Round")} `,
      el("span", { "data-round-number": true }, String(round)),
      Boolean(rounds) && el("span", { class: "aside" }, ` ${t("sur", "of")} ${rounds}`),
      player && el("span", { class: `owner ${lookOf(player)}`, "data-turn": player.id }, t(`${player.name} joue`, `${player.name}’s turn`)),
    ),
    canCopy && button(t("Mêmes détenteurs", "Same holders"), same, { "data-do": "same-holders" }),
  );
}

function nextButton(entries: Entries): View {
  const { round, turn, order = [], is_last: isLast } = entries.position;
  const next = playerOf(entries, order[turn]);
  const label = next ? t(`À ${next.name} de jouer`, `Over to ${next.name}`) : t("Tour suivant", "Next round");
  const go = (): void => (next ? goTo(entries, round, turn + 1) : goTo(entries, round + 1));
  return button(label, go, { class: "primary next-round", "data-do": "next-round", disabled: isLast });
}

/** The table of points, whose rows lead back to their rounds. */
function pointsByRound(entries: Entries, points: Play["rounds"], count: number): Child {
  const { sheet, players, position } = entries;
  const byRound = (sheet.tracks ?? []).filter(({ id }) => players.some((player) => points?.[player.id]?.[id]));
  const decisive = byRound.filter(({ id }) => id === sheet.headline?.track);
  const shown = decisive.length ? decisive : byRound;
  const piles = pilesOf(entries);
  const cell = (side: string, round: number): Child => {
    const own = piles.filter((pile) => !pile.side || pile.side === side);
    const cards = own.flatMap((pile) => pile.cards.filter(({ scored }) => scored === round).map(({ card }) => cardName(pile, card)));
    const figures = shown.map(({ id }) => points?.[side]?.[id]?.[round - 1] ?? 0).join(" / ");
    return [figures || "–", cards.length > 0 && el("small", {}, cards.join(", "))];
  };
  const rowOf = (round: number): Child[] => [
    button(roundName(round), () => goTo(entries, round), { "aria-current": round === position.round && "step" }),
    ...players.map(({ id }) => cell(id, round)),
  ];
  const remove = (): void => {
    entries.act({ do: "remove_round" });
    toast(t(`Tour ${count} retiré. ↶ le remet.`, `Round ${count} is removed. ↶ brings it back.`));
  };
  const headings = [shown.map(({ label }) => say(label)).join(" / ") || t("Tour", "Round"), ...players.map(({ name }) => name)];
  return [
    gridOf(headings, upTo(count).map(rowOf), t("Points par tour", "Points by round")),
    position.round === count && button(t(`Retirer le tour ${count}`, `Remove round ${count}`), remove),
  ];
}

export function reminders({ position }: Entries): View {
  return el(
    "ul",
    { class: "reminders", "aria-live": "polite" },
    position.reminders?.map((text) => el("li", {}, text)),
  );
}

/** A sheet that is played one round at a time. */
export function roundSection(entries: Entries, asked: Asked[], points: Play["rounds"], resources: Child, tools: Child): View {
  const { round, played, order = [] } = entries.position;
  const count = Math.min(Math.max(played, round), mostRounds);
  const panels = (own: number): Child => [...upTo(order.length), 0].map((turn) => panel(entries, asked, own, turn));
  return el(
    "section",
    { class: "by-round", "data-path": "round", "aria-label": t("Tour par tour", "Round by round") },
    heading(entries),
    whoBegins(entries),
    upTo(count)
      .filter((own) => Math.abs(own - round) <= nearby)
      .map(panels),
    asked.map(({ path }) => entries.refusals.take(entries, path, true)),
    hands(entries, true),
    resources,
    reminders(entries),
    entries.refusals.take(entries, "round"),
    nextButton(entries),
    tools,
    el("div", { "data-points-by-round": true }, count > 1 && pointsByRound(entries, points, count)),
  );
}

/** For a sheet that is entered once, the round only brings its reminders. */
export function duringFold(entries: Entries, content: () => Child): View {
  const { rounds, aids, secrets } = entries.sheet;
  const label = t("Tour", "Round");
  const counter: Fact = { id: "round", kind: "count", label: {}, max: rounds || mostRounds };
  const holds = [t("tours", "rounds"), aids && t("aides", "aids"), secrets && "secrets"].filter(Boolean).join(", ");
  const title = [`${t("Pendant la partie", "During the game")} `, el("span", { class: "aside" }, holds)];
  const open = (entries.get("round") ?? entries.get("secrets")) !== null;
  return foldOf(entries, title, { class: "fold during", key: "during", open }, () => [
    el(
      "div",
      { class: "field round", "data-path": "round" },
      el("p", { class: "item" }, label, Boolean(rounds) && el("span", { class: "aside" }, ` ${t("sur", "of")} ${rounds}`)),
      stepper(entries, { fact: counter, path: "round", spoken: label }),
      entries.refusals.take(entries, "round"),
    ),
    content(),
  ]);
}
