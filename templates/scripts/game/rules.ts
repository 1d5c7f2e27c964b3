import type { Json } from "../lib/record.ts";
import { type Call, loadModule } from "../lib/wasm.ts";
import { lang } from "../lib/words.ts";
import type { Advice, ArmyRules, Contest, Control, Position, Refusal, Result, Roster, Sheet } from "./shapes_gen.ts";

export type Answer<T> = Partial<T> & { refusal?: Refusal };
export type Play = Answer<{ result: Result }> & { position: Position };

/** The Go rules. Every point, side and quantity on the site comes from here. */
export class Rules {
  private constructor(private readonly call: Call) {}

  static async load(...sheets: Sheet[]): Promise<Rules> {
    const call = await loadModule("calculator");
    for (const sheet of sheets) call("load", sheet);
    return new Rules(call);
  }

  /** The result lacks its lines and its ranking, which take most of the time. */
  play(sheet: Sheet, game: Json): Play {
    return this.call("play", JSON.stringify([sheet.id, game, lang]));
  }

  explain(sheet: Sheet, game: Json): Answer<{ result: Result }> {
    return this.call("explain", sheet.id, game, lang);
  }

  consult(sheet: Sheet, aid: number, question: Json): Answer<{ advice: Advice }> {
    return this.call("consult", sheet.id, aid, question, lang);
  }

  control(own: Contest[], question: Json): Answer<{ control: Control }> {
    return this.call("control", own, question, lang);
  }
}

export type ReadArmy = (rules: ArmyRules, text: string) => Answer<Roster>;

/** Most games have no army list, so its reader is not in the calculator's module. */
export async function loadArmyReader(): Promise<ReadArmy> {
  const call = await loadModule("extras");
  return (rules, text) => call("army", rules, text.normalize(), lang);
}
