import { listingOf } from "../game/directory.ts";
import type { Game } from "../game/game.ts";
import type { Answer } from "../game/rules.ts";
import { scenarioAt } from "../game/sheets.ts";
import { asText, type JsonObject, valueAt } from "../lib/record.ts";
import { type Call, loadModule } from "../lib/wasm.ts";
import type { Action, Applied, Coded, Desk, Grounds, Refusal, RosterList, SignIn } from "./shapes_gen.ts";

/** The Go rules of tournaments. Every pair, figure and change to an event comes from here. */
export class TournamentRules {
  private readonly learnt = new Set<string>();
  private desks = new WeakMap<object, Answer<{ desk: Desk }>>();

  private constructor(private readonly call: Call) {}

  static async load(): Promise<TournamentRules> {
    return new TournamentRules(await loadModule("desk"));
  }

  /** Gives the pages whose sheets an event needs, and which are not loaded yet. The rules refuse a scenario that the site lacks. */
  lacking({ rounds }: JsonObject): string[] {
    const paths = (Array.isArray(rounds) ? rounds : []).flatMap((round) => listingOf(asText(valueAt(round, "scenario")))?.path ?? []);
    return [...new Set(paths)].filter((path) => !this.learnt.has(path));
  }

  async learn(paths: string[]): Promise<void> {
    for (const { sheet } of await Promise.all(paths.map(scenarioAt))) {
      this.call("load", [sheet]);
      this.learnt.add(sheet.id);
      this.desks = new WeakMap();
    }
  }

  desk(event: JsonObject): Answer<{ desk: Desk }> {
    const answer = this.desks.get(event) ?? this.call<Answer<{ desk: Desk }>>("desk", [event]);
    this.desks.set(event, answer);
    return answer;
  }

  act(event: JsonObject, action: Action): (Applied & { event: JsonObject }) | Refusal {
    const applied = this.call<Applied & { event: JsonObject; refusal?: Refusal }>("act", [event, action]);
    if (!applied.refusal) this.desks.set(applied.event, { desk: applied.desk });
    return applied.refusal ?? applied;
  }

  grounds(event: JsonObject, round: number, table: number): Grounds | null {
    return this.call("grounds", [event, round, table]);
  }

  openings(event: JsonObject, round: number): Game[] {
    return this.call<Game[] | null>("openings", [event, round]) ?? [];
  }

  code(event: JsonObject, game: Game, round: number, table: number): Coded | Refusal {
    const coded = this.call<Coded & { refusal?: Refusal }>("code", [event, game, round, table]);
    return coded.refusal ?? coded;
  }

  /** Gives, for each newcomer, a name that is already there and looks like theirs, or "". */
  lookalikes(event: JsonObject, entries: SignIn[]): string[] {
    return this.call("lookalikes", [event, entries]);
  }

  roster(text: string, columns: string[]): Answer<RosterList> {
    return this.call("roster", [text, columns]);
  }
}
