import type { Json } from "../lib/record.ts";
import { type Call, loadModule } from "../lib/wasm.ts";
import type { Game } from "./game.ts";
import type { Account, Action, Advice, Applied, Play, Refusal, Roster, Sheet } from "./shapes_gen.ts";

export type Answer<T> = Partial<T> & { refusal?: Refusal };

/** The Go rules of one sheet. Every point, verdict and change to a game comes from here. */
export class Rules {
  private readonly plays = new WeakMap<object, Play>();
  private readonly accounts = new WeakMap<object, Account | undefined>();

  private constructor(
    private readonly call: Call,
    readonly sheet: Sheet,
  ) {}

  static async load(sheet: Sheet): Promise<Rules> {
    const call = await loadModule("calculator");
    call("load", [sheet]);
    return new Rules(call, sheet);
  }

  play(game: Game): Play {
    const play = this.plays.get(game) ?? this.ask<Play>("play", game);
    this.plays.set(game, play);
    return play;
  }

  /** Gives the game after an action, or why it cannot be done. */
  act(game: Game, action: Action): (Applied & { game: Game }) | Refusal {
    const { applied, play, refusal } = this.ask<{ applied: Applied & { game: Game }; play: Play; refusal?: Refusal }>("act", game, action);
    if (refusal) return refusal;
    this.plays.set(applied.game, play);
    return applied;
  }

  /** Gives nothing while an entry is refused. */
  explain(game: Game): Account | undefined {
    if (!this.accounts.has(game)) {
      const account = this.ask<Account | { refusal: Refusal }>("explain", game);
      this.accounts.set(game, "refusal" in account ? undefined : account);
    }
    return this.accounts.get(game);
  }

  consult(aid: number, question: Json): Answer<Advice> {
    return this.ask("consult", question, aid);
  }

  roster(game: Json, side: string): Answer<Roster> {
    return this.ask("army", game, side);
  }

  /** Gives the game without its secrets, then ever shorter records with the same verdict. */
  abridged(game: Game): [Game, ...Game[]] {
    return this.ask("abridged", game);
  }

  forDesk(game: Game): Game {
    return this.ask("forDesk", game);
  }

  /** Gives the game that a tournament's table starts from, at an army size or, with 0, at the usual one. */
  opening(size: number): Game {
    return this.ask("opening", null, size);
  }

  private ask<T>(name: string, record: Json, more: unknown = null): T {
    return this.call(name, [this.sheet.id, record, more]);
  }
}

/** For a game whose scenario the site no longer has. */
export async function withoutSecrets(game: Game): Promise<Game> {
  return (await loadModule("calculator"))("withoutSecrets", [game]);
}
