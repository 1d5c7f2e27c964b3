import type { Answer } from "../game/rules.ts";
import type { Result, Sheet } from "../game/shapes_gen.ts";
import { type Call, loadModule } from "../lib/wasm.ts";
import { lang } from "../lib/words.ts";
import { type Fetched, fetchPath } from "../print/pages.ts";
import type { EventFile } from "./event.ts";
import type { Pairing, Standings } from "./shapes_gen.ts";

export type Scenario = Fetched & { sheet: Sheet };

/** The Go rules of tournaments. Every pair and every figure at the desk comes from here. */
export class TournamentRules {
  private readonly scenarios = new Map<string, Scenario>();

  private constructor(private readonly call: Call) {}

  static async load(): Promise<TournamentRules> {
    return new TournamentRules(await loadModule("extras"));
  }

  scenario(id: string): Scenario | undefined {
    return this.scenarios.get(id.trim().toLowerCase());
  }

  /** Fetches the sheets of some scenarios, by their pages' present paths. The rules refuse one that is left out. */
  async learn(ids: string[], pathOf: (id: string) => string | undefined): Promise<void> {
    const fetchOne = async (id: string): Promise<void> => {
      const path = pathOf(id);
      if (!path || this.scenarios.has(id)) return;
      const { sheet, ...page } = await fetchPath(path);
      if (!sheet) return;
      this.call("load", sheet);
      this.scenarios.set(id, { ...page, sheet });
    };
    await Promise.all([...new Set(ids.map((id) => String(id).trim().toLowerCase()))].map(fetchOne));
  }

  standings(event: EventFile): Answer<{ standings: Standings }> {
    return this.call("standings", event, lang);
  }

  pair(event: EventFile): Answer<{ pairing: Pairing }> {
    return this.call("pair", event, lang);
  }

  lines(event: EventFile, round: number, table: number): Result | undefined {
    return this.call<{ result?: Result | null }>("lines", event, lang, round, table).result ?? undefined;
  }
}
