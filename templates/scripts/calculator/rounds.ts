import type { Play } from "../game/rules.ts";
import type { Fact, Sheet } from "../game/shapes_gen.ts";
import type { Change } from "../game/steps.ts";
import { all, button, type Child, el, onActions, one, redraw, setHidden, setText } from "../lib/dom.ts";
import { gridOf } from "../lib/grid.ts";
import { toast } from "../lib/notices.ts";
import { asList, type Json } from "../lib/record.ts";
import { say, t } from "../lib/words.ts";
import { padded } from "./edits.ts";
import { type Entries, type Player, put } from "./entries.ts";

const mostRounds = 200;

/** The attributes that hold a path. */
const naming = ["name", "data-path", "data-fighters", "data-list"];

/** A sheet that is played one round at a time. */
export class Rounds {
  /** The one on screen, from 1. */
  round = 1;
  private played = 0;
  private readonly facts: Fact[];
  private readonly blank: Node;
  private readonly panels: HTMLElement[];

  constructor(
    private readonly place: HTMLElement,
    private readonly sheet: Sheet,
    private readonly entries: Entries,
  ) {
    this.facts = (sheet.facts ?? []).filter((fact) => fact.per_round || fact.by_round);
    this.panels = [one(".round-entries", place)];
    this.blank = one(".round-entries", place).cloneNode(true);
    onActions(place, {
      "next-round": () => this.next(),
      "last-round": () => put(entries, "round", Math.max(this.round - 1, 1)),
      "same-holders": () => entries.change("round", this.lastHolders()),
    });
  }

  /** Gives the path, in the round on screen, of an objective on the map. */
  pathOf(objective: string): string {
    const [id, ...rest] = objective.split(".");
    return this.facts.some((fact) => fact.id === id) ? [id, this.round - 1, ...rest].join(".") : objective;
  }

  /** Goes before the form is shown, which fills the entries in. */
  show(play: Play | undefined): void {
    this.played = play?.position.played ?? 0;
    const asked = play?.position.round ?? (Number(this.entries.get("round")) || 1);
    this.round = Math.min(Math.max(Math.floor(asked), 1), this.last);
    while (this.panels.length < Math.min(Math.max(this.played, this.round), mostRounds)) this.addPanel();
    for (const [i, panel] of this.panels.entries()) setHidden(panel, i + 1 !== this.round);
    setText(one("[data-round-number]", this.place), String(this.round));
    one<HTMLButtonElement>("[data-do=last-round]", this.place).disabled = this.round === 1;
    one<HTMLButtonElement>("[data-do=next-round]", this.place).disabled = this.round === this.last;
  }

  /** The table of points, whose rows lead back to their rounds. */
  showPoints({ result }: Play, players: Player[]): void {
    setHidden(one("[data-do=same-holders]", this.place), !this.lastHolders().length);
    const count = Math.min(Math.max(this.played, this.round), mostRounds);
    const { tracks = [], headline } = this.sheet;
    const byRound = tracks.filter(({ id }) => players.some((player) => result?.rounds?.[player.id]?.[id]));
    const decisive = byRound.filter(({ id }) => id === headline?.track);
    const shown = decisive.length ? decisive : byRound;
    const pointsOf = (side: string, round: number): string =>
      shown.map(({ id }) => result?.rounds?.[side]?.[id]?.[round - 1] ?? 0).join(" / ") || "–";
    const row = (round: number): Child[] => [
      button(t(`Tour ${round}`, `Round ${round}`), () => put(this.entries, "round", round), {
        "aria-current": round === this.round && "step",
      }),
      ...players.map(({ id }) => pointsOf(id, round)),
    ];
    redraw(one("[data-points-by-round]", this.place), [result?.rounds, players, count, this.round], () => {
      if (count < 2) return [];
      const headings = [shown.map(({ label }) => say(label)).join(" / ") || t("Tour", "Round"), ...players.map(({ name }) => name)];
      const grid = gridOf(
        headings,
        Array.from({ length: count }, (_, i) => row(i + 1)),
      );
      grid.prepend(el("caption", {}, t("Points par tour", "Points by round")));
      return [grid, this.round === count && button(t(`Retirer le tour ${count}`, `Remove round ${count}`), () => this.removeLast())];
    });
  }

  get panelCount(): number {
    return this.panels.length;
  }

  /** The verdict can still change while rounds are left. */
  get isEarly(): boolean {
    return Math.max(this.played, this.round) < (this.sheet.rounds ?? 0);
  }

  /** Gives the round of a control that is not on screen. */
  roundOf(control: Element | null): number | undefined {
    const at = this.panels.findIndex((panel) => panel.hidden && panel.contains(control));
    return at < 0 ? undefined : at + 1;
  }

  private get last(): number {
    return this.sheet.rounds || mostRounds;
  }

  /** The lists that have an entry for each round. */
  private lists(fact: Fact): string[] {
    return fact.by_round && fact.each ? this.sheet.sides.map(({ id }) => `${fact.id}.${id}`) : [fact.id];
  }

  /** Gives each objective that has no entry in this round to the side that held it in the last. */
  private lastHolders(): Change[] {
    const holders = all<HTMLInputElement>(".holder :checked", this.panels[this.round - 2] ?? el("div")).filter(({ value }) => value);
    return holders
      .map(({ name, value }): Change => [name.replace(/\.\d+/, `.${this.round - 1}`), value])
      .filter(([path]) => this.entries.get(path) === null);
  }

  /** A round counts from the moment that it begins, even if nothing is entered in it. */
  private next(): void {
    const round = Math.min(this.round + 1, this.last);
    const first = this.facts.find((fact) => fact.per_round);
    const begun: Change[] = first && round > this.played ? [[first.id, padded(this.entries.get(first.id), round)]] : [];
    this.entries.change("round", [["round", round], ...begun]);
    if (this.place.getBoundingClientRect().top < 50) this.place.scrollIntoView();
  }

  private removeLast(): void {
    const { round } = this;
    const cut = (list: string): Change => {
      const kept: Json[] = asList(this.entries.get(list)).slice(0, round - 1);
      return [list, kept.length ? kept : null];
    };
    this.entries.change("round", [...this.facts.flatMap((fact) => this.lists(fact)).map(cut), ["round", round - 1]]);
    toast(t(`Tour ${round} retiré. ↶ le remet.`, `Round ${round} is removed. ↶ brings it back.`));
  }

  private addPanel(): void {
    const panel = this.blank.cloneNode(true) as HTMLElement;
    const index = this.panels.length;
    for (const name of naming) {
      for (const element of all(`[${name}]`, panel)) {
        const path = element.getAttribute(name) ?? "";
        // In a per-round fact the round is the first number of a path, and in a list of rounds the only one.
        element.setAttribute(name, path.replace(/\.0\b/, `.${index}`));
      }
    }
    this.panels.at(-1)?.after(panel);
    this.panels.push(panel);
  }
}
