import { listingOf, listings } from "../game/directory.ts";
import type { Listing } from "../game/shapes_gen.ts";
import { parameter, setParameters } from "../lib/addresses.ts";
import { drawFrom } from "../lib/dice.ts";
import { asList, asText, isObject, type Json, valueAt } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { type RoundPlan, roundName } from "./kit.ts";
import { Unprintable } from "./printout.ts";

export const mostRounds = 12;
const [mostTables, largestArmy, usualRounds] = [256, 1_000_000, 4];

/** Stands in the address for a round of any game. */
export const noScenario = "-";

export const offered: Listing[] = listings.filter(({ scored }) => scored);

export interface PlannedRound {
  scenario: string;
  /** As it was typed. */
  size: string;
  cards: Json;
}

/** A mission goes in the address as deck.card~deck.card. */
export function writeMission(cards: Json): string {
  const decks = isObject(cards) ? Object.entries(cards) : [];
  return decks.flatMap(([deck, entries]) => asList(entries).map((entry) => `${deck}.${asText(valueAt(entry, "card"))}`)).join("~");
}

function readMission(text: string = ""): Json {
  const pairs = text ? text.split("~").map((pair) => pair.split(".")) : [];
  const own = (deck: string): Json => pairs.filter(([id]) => id === deck).map(([, card = ""]) => ({ card }));
  return pairs.length ? Object.fromEntries(pairs.map(([deck = ""]) => [deck, own(deck)])) : null;
}

function pathOf(asked: string): string {
  const named = offered.filter(({ path }) => path.endsWith(`/${asked}`));
  return (named.length === 1 ? named[0] : listingOf(asked))?.path ?? asked;
}

export function isWhole(typed: string, most: number = largestArmy): boolean {
  const digits = typed.replace(/\s/g, "");
  return /^\d+$/.test(digits) && +digits >= 1 && +digits <= most;
}

function whole(label: string, typed: string, most: number): number {
  if (isWhole(typed, most)) return Number(typed.replace(/\s/g, ""));
  throw new Unprintable(labelled(label, t(`il faut un nombre entier de 1 à ${most}.`, `this must be a whole number from 1 to ${most}.`)));
}

export const sizeLabel = t("Format de toutes les rondes", "Army size for every round");
export const ownSizeLabel = (round: number): string => `${roundName(round)}, ${t("format", "army size")}`;

/** The rounds of a tournament day, and what to print for it. The page's address holds every choice. */
export class Plan {
  rounds: PlannedRound[];
  size: string = parameter("army_pa") ?? "";
  tables: string = parameter("tables") ?? "8";
  skipped: string[] = parameter("skip")?.split(",") ?? [];

  constructor() {
    const [sizes, missions] = ["sizes", "missions"].map((name) => parameter(name)?.split(",") ?? []);
    // An id that the site lacks stays in its place, so that no round goes missing unnoticed.
    this.rounds = (parameter("scenarios") ?? "").split(",", mostRounds + 1).flatMap((asked, i) => {
      const scenario = pathOf(asked.trim().toLowerCase());
      return scenario ? { scenario, size: sizes?.[i] ?? "", cards: readMission(missions?.[i]) } : [];
    });
  }

  get hasTables(): boolean {
    return isWhole(this.tables, mostTables);
  }

  change(changes: Partial<Pick<Plan, "rounds" | "size" | "tables" | "skipped">>): void {
    Object.assign(this, changes);
    const each = (write: (round: PlannedRound) => string): string => this.rounds.map(write).join().replace(/,+$/, "");
    setParameters({
      scenarios: each(({ scenario }) => scenario),
      army_pa: this.size.trim(),
      tables: this.tables.trim(),
      sizes: each(({ size }) => size.trim().replaceAll(",", ".")),
      missions: each(({ cards }) => writeMission(cards)),
      skip: this.skipped.join(),
    });
  }

  add(): void {
    const scenario = this.rounds.at(-1)?.scenario === noScenario ? noScenario : (this.candidates(this.rounds)[0] ?? noScenario);
    this.change({ rounds: [...this.rounds, { scenario, size: "", cards: null }] });
  }

  draw(): void {
    const rounds: PlannedRound[] = [];
    while (rounds.length < (this.rounds.length || usualRounds))
      rounds.push({ scenario: drawFrom(this.candidates(rounds)) ?? noScenario, size: "", cards: null });
    this.change({ rounds });
  }

  /** Throws what is wrong with a choice. */
  read(): { plans: RoundPlan[]; tables: number } {
    const sizeIn = (label: string, typed: string): number => (typed.trim() ? whole(label, typed, largestArmy) : 0);
    const [common, tables] = [sizeIn(sizeLabel, this.size), whole("Tables", this.tables, mostTables)];
    if (this.rounds.length > mostRounds)
      throw new Unprintable(t(`Une journée a au plus ${mostRounds} rondes.`, `A day has at most ${mostRounds} rounds.`));
    const planOf = ({ scenario, size, cards }: PlannedRound, i: number): RoundPlan => {
      if (scenario === noScenario) return {};
      const listing = listingOf(scenario);
      if (!listing?.scored)
        throw new Unprintable(labelled(t("Ce site n’a pas ce scénario", "This site does not have this scenario"), scenario));
      const army = listing.usual ? sizeIn(ownSizeLabel(i + 1), size) || common : 0;
      return { scenario, ...(army > 0 && { army }), ...(cards && { cards }) };
    };
    return { plans: this.rounds.map(planOf), tables };
  }

  /** Scenarios for two that are not yet in a round, from the pack of the first one, so that a day stays with one game. */
  private candidates(taken: PlannedRound[]): string[] {
    const forTwo = offered.filter(({ for_two: isForTwo }) => isForTwo);
    const playable = forTwo.length ? forTwo : offered;
    const wanted = playable.find(({ path }) => path === this.rounds[0]?.scenario) ?? playable[0];
    const pack = playable.filter(({ path }) => path.split("/")[0] === wanted?.path.split("/")[0]).map(({ path }) => path);
    const fresh = pack.filter((path) => !taken.some(({ scenario }) => scenario === path));
    return fresh.length ? fresh : pack;
  }
}
