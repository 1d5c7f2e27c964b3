import type { Shown } from "../game/games.ts";
import type { Answer } from "../game/rules.ts";
import type { Opening, Roster, Sheet } from "../game/shapes_gen.ts";
import { all, around, dataIn } from "../lib/dom.ts";
import { patch } from "../lib/patch.ts";
import { same } from "../lib/record.ts";
import { mount, painted } from "../lib/screen.ts";
import type { Child } from "../lib/view.ts";
import { say } from "../lib/words.ts";
import { Board } from "./board.ts";
import type { Entries } from "./entries.ts";
import { widget } from "./facts.ts";
import { gameForm } from "./form.ts";
import { showHolders } from "./map.ts";
import { OpenGame } from "./open-game.ts";
import { showPosition } from "./page.ts";
import { Refusals } from "./refusals.ts";

/** What only the page around the form shows, or what each part of the form that shows it follows by itself. */
const notInSetting = ["setup", "pieces", "spreads", "holders", "bounds", "decks", "lines", "reminders", "can_copy"];

/** A scenario's calculator. */
export class ScoreSheet extends HTMLElement {
  private readonly opening = dataIn<Opening & { sheet: Sheet }>("[data-sheet]", this);
  readonly open = new OpenGame(this.opening.sheet, this.opening, "preview" in this.dataset);
  loaded: Promise<void> | undefined;

  private readonly page: HTMLElement = around(this, ".spread") ?? this;
  private readonly objectives = all<SVGElement>("[data-holder]", this.page);
  private readonly sizeSlot = this.page.querySelector("[data-army-size]");
  private readonly board = new Board(this, this.open);
  private readonly unfolded = new Map<string, boolean>();
  private readonly rosters = new Map<string, [army: unknown, roster: Answer<Roster>]>();
  private readonly gone = new AbortController();
  private onPage: unknown;
  private setting: { source?: unknown; mark: symbol } = { mark: Symbol() };

  connectedCallback(): void {
    this.open.listen(this.gone.signal);
    this.classList.add("starting");
    mount(this, () => this.view());
    this.loaded = painted().then(() => this.open.load()); // starting the module would hold up the first score
    void this.loaded.then(painted).then(() => this.classList.remove("starting"));
  }

  disconnectedCallback(): void {
    this.gone.abort();
  }

  private rosterOf(side: string): Answer<Roster> {
    const { rules, game } = this.open;
    const army = this.open.get(`armies.${side}`);
    if (!rules || army === null) return {};
    const known = this.rosters.get(side);
    const roster = known && same(known[0], army) ? known[1] : rules.roster(game, side);
    this.rosters.set(side, [army, roster]);
    return roster;
  }

  private settingOf({ verdict, position }: Shown): symbol {
    const { open, unfolded } = this;
    const table = Object.entries(position).filter(([name]) => !notInSetting.includes(name));
    const players = verdict.players.map(({ id, name, number }) => [id, name, number]);
    const armies = open.get("armies"); // their troops show once the rules have read them
    const source = [players, Object.fromEntries(table), armies, armies !== null && open.rules !== undefined, [...unfolded]];
    if (!same(source, this.setting.source)) this.setting = { source, mark: Symbol() };
    return this.setting.mark;
  }

  private view(): Child {
    const { open, unfolded } = this;
    const { shown } = open;
    const { verdict, position } = shown;
    const entries: Entries = {
      sheet: open.sheet,
      players: verdict.players,
      position,
      unfolded,
      setting: this.settingOf(shown),
      refusals: new Refusals(open.play?.refusal),
      get: (path) => open.get(path),
      roster: (side) => this.rosterOf(side),
      act: (action, joins) => open.act(action, joins),
    };
    this.showPage(entries);
    return [this.board.view(), gameForm(entries, open, this.opening)];
  }

  private showPage(entries: Entries): void {
    const { sheet, players, position } = entries;
    const size = sheet.facts?.find(({ kind, each }) => kind === "army" && !each);
    if (size && this.sizeSlot)
      patch(this.sizeSlot, widget(entries, { fact: size, path: size.id, spoken: say(size.label), isMirror: true }));
    showHolders(this.objectives, entries);
    const present = players.map(({ id }) => id);
    const source = [position.setup, position.pieces, position.spreads, position.decks, present];
    if (!same(source, this.onPage)) showPosition(this.page, sheet, position, present);
    this.onPage = source;
  }
}

customElements.define("score-sheet", ScoreSheet);
