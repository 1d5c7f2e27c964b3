import type { Refusal } from "../game/shapes_gen.ts";
import type { Refused } from "../lib/form.ts";
import type { Json, JsonObject } from "../lib/record.ts";
import { Opened } from "../store/opened.ts";
import { campaigns, exportCampaign, type SavedCampaign } from "./campaigns.ts";
import type { Action, Campaign, Island, Replay } from "./rules.ts";
import type { State } from "./shapes_gen.ts";

/** More battles' forms than a few days have, which undo can go back through. */
const mostTyped = 30;

/** A campaign being played. */
export class OpenCampaign {
  private readonly opened: Opened<SavedCampaign>;
  private readonly replays = new WeakMap<Campaign, ReturnType<Replay>>();

  /** Throws when the campaign's start is refused. */
  constructor(
    saved: SavedCampaign,
    private readonly replay: Replay,
  ) {
    this.opened = new Opened(campaigns, saved);
    this.stateOf(saved);
  }

  get saved(): SavedCampaign {
    return this.opened.saved;
  }

  get state(): State {
    return this.stateOf(this.saved);
  }

  /** Why the log stops short, when a stored action is refused. */
  get broken(): Refusal | undefined {
    return this.replayed(this.saved.chronicle).refusal;
  }

  /** The island as the referee last changed it. */
  get island(): Island {
    const amended = this.played.findLast((action) => action.island);
    return (amended?.island as Island | undefined) ?? this.saved.chronicle.island;
  }

  get played(): Action[] {
    return this.playedIn(this.saved);
  }

  act(action: Action): Refused | undefined {
    return this.opened.change((saved) => {
      const changed = withLog(saved, [...this.playedIn(saved), action], []);
      return this.replayed(changed.chronicle).refusal ?? changed;
    });
  }

  /** Puts an action in place of an earlier one. The campaign then resumes before any later action that can no longer stand. */
  correct(rank: number, action: Action): Refused | undefined {
    return this.opened.change((saved) => {
      const changed = withLog(saved, this.playedIn(saved).with(rank, action), saved.undone);
      const { state, refusal } = this.replayed(changed.chronicle);
      return refusal && (state?.played ?? 0) <= rank ? refusal : changed;
    });
  }

  undo(): void {
    this.opened.change((saved) => {
      const [{ log }, last] = [saved.chronicle, Math.max(this.stateOf(saved).played - 1, 0)];
      return withLog(saved, log.slice(0, last), [...log.slice(last), ...saved.undone]);
    });
  }

  redo(): void {
    this.opened.change((saved) => withLog(saved, [...saved.chronicle.log, ...saved.undone.slice(0, 1)], saved.undone.slice(1)));
  }

  keepTyped(battle: string, entries: Json): void {
    const withTyped = (typed: JsonObject): JsonObject =>
      Object.fromEntries(Object.entries({ ...typed, [battle]: entries }).slice(-mostTyped));
    this.opened.change((saved) => ({ ...saved, typed: withTyped(saved.typed) }));
  }

  store(): void {
    this.opened.keep({});
  }

  export(): void {
    this.catchUp();
    this.opened.keep({ exported: exportCampaign(this.saved) });
  }

  catchUp(): void {
    this.opened.catchUp();
  }

  private replayed(campaign: Campaign): ReturnType<Replay> {
    const replayed = this.replays.get(campaign) ?? this.replay(campaign);
    this.replays.set(campaign, replayed);
    return replayed;
  }

  private stateOf({ chronicle }: SavedCampaign): State {
    const { state, refusal } = this.replayed(chronicle);
    if (!state) throw new Error(refusal?.message, { cause: refusal?.fact });
    return state;
  }

  private playedIn(saved: SavedCampaign): Action[] {
    return saved.chronicle.log.slice(0, this.stateOf(saved).played);
  }
}

function withLog(saved: SavedCampaign, log: Action[], undone: Action[]): SavedCampaign {
  return { ...saved, updated: Date.now(), chronicle: { ...saved.chronicle, log }, undone };
}
