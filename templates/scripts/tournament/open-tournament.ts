import { directory } from "../game/directory.ts";
import type { Refusal } from "../game/shapes_gen.ts";
import { type Change, takeStep, withStep } from "../game/steps.ts";
import type { Refused } from "../lib/fields.ts";
import { isObject, type Json, same } from "../lib/record.ts";
import { Opened } from "../store/opened.ts";
import { type EventFile, nameOf } from "./event.ts";
import type { Scenario, TournamentRules } from "./rules.ts";
import type { JudgedGame, Standings } from "./shapes_gen.ts";
import { type Clock, type SavedTournament, tournaments } from "./tournaments.ts";

/** Changes a copy of the event, or says why it cannot. */
export type Edit = (event: EventFile) => Refused | undefined;

/** An undo step holds what changed down to one game, so that a long day fits in storage. */
const gameDepth = 4;

function changesBetween(before: Json, after: Json, path: string[] = []): Change[] {
  if (same(before, after)) return [];
  const alike = Array.isArray(before) && Array.isArray(after) ? before.length === after.length : isObject(before) && isObject(after);
  const keys = alike ? [...new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])] : [];
  if (!alike || path.length === gameDepth) return [[path.join("."), after]];
  const member = (holder: Json, key: string): Json => Reflect.get(Object(holder), key) ?? null;
  return keys.flatMap((key) => changesBetween(member(before, key), member(after, key), [...path, key]));
}

const noStandings: Standings = { standings: [], columns: [], unused: [], games: [], gains: [], remarks: [] };

/** A tournament being run. */
export class OpenTournament {
  standings: Standings = noStandings;
  /** Why the stored event cannot be run. */
  broken: Refusal | undefined;
  private readonly opened: Opened<SavedTournament>;

  constructor(
    saved: SavedTournament,
    readonly rules: TournamentRules,
    private readonly changed: () => void,
  ) {
    this.opened = new Opened(tournaments, saved);
  }

  get saved(): SavedTournament {
    return this.opened.saved;
  }

  get event(): EventFile {
    return this.saved.event;
  }

  name(player: string | undefined): string {
    return nameOf(this.event, player);
  }

  scenarioOf(round: number): Scenario | undefined {
    return this.rules.scenario(this.event.rounds[round - 1]?.scenario ?? "");
  }

  gamesOf(round: number): JudgedGame[] {
    return this.standings.games.filter((game) => game.round === round).sort((a, b) => a.table - b.table);
  }

  learn(...scenarios: string[]): Promise<void> {
    return this.rules.learn([...scenarios, ...this.event.rounds.map(({ scenario }) => scenario)], (id) => directory.get(id)?.path);
  }

  /** Shows what is stored, which another tab may have changed. */
  async refresh(): Promise<void> {
    this.opened.catchUp();
    await this.learn();
    const { standings, refusal } = this.rules.standings(this.event);
    [this.standings, this.broken] = [standings ?? noStandings, refusal];
    this.changed();
  }

  /** Gives the event as an edit would leave it. An edit cannot add a result that the rules refuse. */
  trial(edit: Edit): { event: EventFile; standings: Standings } | Refused {
    const caughtUp = this.opened.catchUp();
    if (caughtUp) void this.refresh();
    const event = structuredClone(this.event);
    const refused = edit(event);
    if (refused) return refused;
    const { standings, refusal } = this.rules.standings(event);
    if (!standings) return refusal ?? { message: "" };
    const wasRefused = (game: JudgedGame): boolean => this.standings.games.some((before) => same(before, game));
    return standings.games.find((game) => game.refusal && !wasRefused(game))?.refusal ?? { event, standings };
  }

  /** Makes one undoable step. */
  change(about: string, edit: Edit): Refused | undefined {
    const tried = this.trial(edit);
    if ("message" in tried) return tried;
    const { record, back } = takeStep(this.event, { about, changes: changesBetween(this.event, tried.event) });
    if (back.changes.length)
      this.opened.keep({ event: record, undo: withStep(this.saved.undo, back, false), redo: [], updated: Date.now() });
    [this.standings, this.broken] = [tried.standings, undefined];
    this.changed();
    return undefined;
  }

  /** Undoes or redoes a step, and gives its name. */
  async travel(direction: "undo" | "redo"): Promise<string | undefined> {
    this.opened.catchUp();
    const step = this.saved[direction].at(-1);
    const other = direction === "undo" ? "redo" : "undo";
    if (step) {
      const { record, back } = takeStep(this.event, step);
      const steps = { [direction]: this.saved[direction].slice(0, -1), [other]: [...this.saved[other], back] };
      this.opened.keep({ event: record, ...steps, updated: Date.now() });
    }
    await this.refresh();
    return step?.about;
  }

  setClock(clock: Clock): void {
    this.opened.catchUp();
    this.opened.keep({ clock });
    void this.refresh();
  }
}
