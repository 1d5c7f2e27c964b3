import type { Refusal } from "../game/shapes_gen.ts";
import type { Json } from "../lib/record.ts";
import { Opened } from "../store/opened.ts";
import { campaigns, exportCampaign, type SavedCampaign } from "./campaigns.ts";
import type { Action, Island, Replay } from "./rules.ts";
import type { State } from "./shapes_gen.ts";

/** More battles' forms than a few days have, which undo can go back through. */
const mostTyped = 30;

/** A campaign being played. */
export class OpenCampaign {
  state: State;
  /** Why the log stops short, when a stored action is refused. */
  broken: Refusal | undefined;
  private readonly opened: Opened<SavedCampaign>;

  /** Throws when the campaign's start is refused. */
  constructor(
    saved: SavedCampaign,
    private readonly replay: Replay,
  ) {
    this.opened = new Opened(campaigns, saved);
    this.state = this.read();
  }

  get saved(): SavedCampaign {
    return this.opened.saved;
  }

  /** The island as the referee last changed it. */
  get island(): Island {
    const amended = this.played.findLast((action) => action.island);
    return (amended?.island as Island | undefined) ?? this.saved.chronicle.island;
  }

  get played(): Action[] {
    return this.saved.chronicle.log.slice(0, this.state.played);
  }

  act(action: Action): Refusal | undefined {
    this.catchUp();
    const log = [...this.played, action];
    const { refusal } = this.replay({ ...this.saved.chronicle, log });
    if (!refusal) this.keep(log, []);
    return refusal;
  }

  undo(): void {
    this.catchUp();
    const { log } = this.saved.chronicle;
    const last = Math.max(this.state.played - 1, 0);
    this.keep(log.slice(0, last), [...log.slice(last), ...this.saved.undone]);
  }

  redo(): void {
    this.catchUp();
    this.keep([...this.saved.chronicle.log, ...this.saved.undone.slice(0, 1)], this.saved.undone.slice(1));
  }

  keepTyped(battle: string, entries: Json): void {
    this.catchUp();
    this.opened.keep({ typed: Object.fromEntries(Object.entries({ ...this.saved.typed, [battle]: entries }).slice(-mostTyped)) });
  }

  store(): void {
    this.opened.keep({});
  }

  export(): void {
    this.catchUp();
    this.opened.keep({ exported: exportCampaign(this.saved) });
  }

  catchUp(): void {
    const caughtUp = this.opened.catchUp();
    if (caughtUp) this.state = this.read();
  }

  private read(): State {
    const { state, refusal } = this.replay(this.saved.chronicle);
    if (!state) throw new Error(refusal?.message, { cause: refusal?.fact });
    this.broken = refusal;
    return state;
  }

  private keep(log: Action[], undone: Action[]): void {
    this.opened.keep({ updated: Date.now(), chronicle: { ...this.saved.chronicle, log }, undone });
    this.state = this.read();
  }
}
