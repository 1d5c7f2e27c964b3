import type { Form, Refused } from "../lib/form.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, writePoints } from "../lib/words.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import { type Action, byID, type CampaignPage, type Island, labelOf, type Troops, unitOf } from "./rules.ts";
import type { State } from "./shapes_gen.ts";

/** A campaign as it stands, in the players' words. */
export class Books {
  readonly state: State;
  readonly island: Island;

  constructor(
    readonly page: CampaignPage,
    readonly open: OpenCampaign,
    /** Plays an action, and gives the reason if it is refused. */
    readonly act: (action: Action) => Refused | undefined,
    /** Gives a task's form, with what was typed in it for as long as the task is the same. */
    readonly formFor: (task: unknown, make?: () => Form) => Form,
  ) {
    this.state = open.state;
    this.island = open.island;
  }

  get unit(): string {
    return say(unitOf(this.island));
  }

  points(points: number): string {
    return writePoints(points, unitOf(this.island));
  }

  place(id: string): string {
    return labelOf(this.island.territories, id);
  }

  name(faction: number): string {
    return this.state.factions[faction]?.name ?? "";
  }

  /** A faction's letter is its side in the battles' calculator. */
  letter(faction: number): string {
    return String.fromCharCode("A".charCodeAt(0) + faction);
  }

  owner(faction: number, ...more: Child[]): View {
    return el("span", { class: `owner side-${faction + 1}` }, this.name(faction), ...more);
  }

  leader(faction: number, id: string): string {
    return labelOf(byID(this.island.peoples, this.state.factions[faction]?.people ?? "")?.leaders, id);
  }

  troops(faction: number, { pa, leaders }: Troops): string {
    return [this.points(pa), ...leaders.map((id) => this.leader(faction, id))].join(", ");
  }
}
