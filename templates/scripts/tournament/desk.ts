import { pageURL, parameter, setParameters } from "../lib/addresses.ts";
import { button, type Child, el, one, redraw, setHidden, setText, show } from "../lib/dom.ts";
import { Notices, toast } from "../lib/notices.ts";
import { onStorage } from "../lib/storage.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { tickClocks } from "./clock.ts";
import { takeCode } from "./codes.ts";
import { isPaired } from "./event.ts";
import { roundName } from "./forms.ts";
import { OpenTournament } from "./open-tournament.ts";
import { printView, screenView } from "./pairings.ts";
import { playerList, signInForm } from "./players.ts";
import { type Desk, roundView } from "./round.ts";
import type { TournamentRules } from "./rules.ts";
import { openRoundSettings, openSettings } from "./settings.ts";
import { standingsView } from "./standings.ts";
import { offerExport, type SavedTournament, titleOf, tournamentURL } from "./tournaments.ts";

/** The organiser's desk. The address names the view: players, standings, or round-, print- or screen- and a number. */
export class TournamentDesk implements Desk {
  readonly tournament: OpenTournament;
  readonly notices: Notices;
  private readonly signIn: HTMLElement;

  constructor(
    private readonly place: HTMLElement,
    saved: SavedTournament,
    rules: TournamentRules,
  ) {
    this.tournament = new OpenTournament(saved, rules, () => this.show());
    this.notices = new Notices(one(".notices", place));
    this.signIn = one("[data-sign-in]", place);
    this.signIn.append(signInForm(this.tournament));
    one("[data-do=undo]", place).addEventListener("click", () => this.travel("undo"));
    one("[data-do=redo]", place).addEventListener("click", () => this.travel("redo"));
    one("[data-do=settings]", place).addEventListener("click", () => openSettings(this.tournament));
    one("[data-do=export]", place).addEventListener("click", () => this.export());
    onStorage(() => this.refresh());
    addEventListener("popstate", () => this.show());
    setInterval(tickClocks, 250);
  }

  link(view: string, label: string, look: string = "button"): HTMLElement {
    const link = el("a", { class: look, href: this.addressOf(view), "data-focus": `${look} ${view}` }, label);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.go(view);
    });
    return link;
  }

  export(): void {
    const { tournament } = this;
    offerExport(
      tournament.saved.id,
      () => tournament.event,
      () => this.refresh(),
    );
  }

  refresh(): Promise<void> {
    return this.tournament.refresh().catch((error: unknown) => this.notices.warn("last", messageOf(error)));
  }

  /** Takes a result that came as a link to the desk. */
  async receive(code: string, round: number): Promise<void> {
    setParameters({ view: `round-${round}` }, "");
    try {
      this.notices.tell("last", await takeCode(this.tournament, code, {}), this.notices.closer("last"));
    } catch (error) {
      this.notices.warn("last", messageOf(error), this.notices.closer("last"));
    }
    this.show();
  }

  private addressOf(view: string): string {
    return `${tournamentURL(this.tournament.saved.id)}&view=${view}`;
  }

  private go(view: string): void {
    if (view !== parameter("view")) history.pushState(null, "", this.addressOf(view));
    if (document.fullscreenElement) void document.exitFullscreen();
    this.notices.clear("last");
    this.show();
  }

  private async travel(direction: "undo" | "redo"): Promise<void> {
    const about = await this.tournament.travel(direction);
    this.notices.clear("last");
    if (about) toast(labelled(direction === "undo" ? t("Annulé", "Undone") : t("Rétabli", "Redone"), about));
  }

  /** An address that names no view, or one that is gone, leads to where the day stands. */
  private view(): { kind: string; round: number } {
    const { rounds } = this.tournament.event;
    const [kind = "", number] = (parameter("view") ?? "").split("-");
    const round = Number(number);
    if (kind === "players" || kind === "standings") return { kind, round: 0 };
    if (rounds[round - 1]) return { kind: ["print", "screen"].includes(kind) && isPaired(rounds[round - 1]) ? kind : "round", round };
    const current = rounds.findLastIndex(isPaired) + 1;
    return { kind: current ? "round" : "players", round: current };
  }

  private tabs(kind: string, round: number): Child[] {
    const { tournament } = this;
    const tab = (view: string, label: string, current: boolean): HTMLElement => {
      const link = this.link(view, label, "tab");
      if (current) link.setAttribute("aria-current", "page");
      return link;
    };
    const next = tournament.event.rounds.length + 1;
    const add = (): void => openRoundSettings(tournament, next, () => this.go(`round-${next}`));
    return [
      tab("players", t("Joueurs", "Players"), kind === "players"),
      ...tournament.event.rounds.map((_, i) => tab(`round-${i + 1}`, roundName(i + 1), round === i + 1)),
      button("+", add, { "aria-label": t("Ajouter une ronde", "Add a round") }),
      tab("standings", t("Classement", "Standings"), kind === "standings"),
    ];
  }

  private content(kind: string, round: number): Child[] {
    const { tournament } = this;
    if (tournament.broken) {
      const message = t(
        "Ce tournoi ne s’ouvre pas. Il est gardé, et vous pouvez l’exporter",
        "This tournament cannot be opened. It is kept, and you can export it",
      );
      return [el("p", { class: "notice" }, `${message} (${labelled(tournament.broken.fact, tournament.broken.message)})`)];
    }
    if (kind === "players") return playerList(tournament);
    if (kind === "standings") return standingsView(tournament);
    if (kind === "print") return printView(this, round);
    return kind === "screen" ? screenView(this, round) : roundView(this, round);
  }

  private show(): void {
    const { place, tournament } = this;
    const { saved, event, broken } = tournament;
    const { kind, round } = this.view();
    const focus = document.activeElement?.getAttribute("data-focus");
    setParameters({ tournament: saved.id, view: round ? `${kind}-${round}` : kind });
    place.dataset.showing = kind;
    setText(one("h1", place), titleOf(event));
    for (const direction of ["undo", "redo"] as const) {
      const control = one<HTMLButtonElement>(`[data-do=${direction}]`, place);
      control.disabled = !saved[direction].length;
      control.title = saved[direction].at(-1)?.about ?? "";
    }
    one<HTMLButtonElement>("[data-do=settings]", place).disabled = Boolean(broken);
    redraw(one("nav", place), [kind, round, event.rounds.length, saved.id, broken], () => (broken ? [] : this.tabs(kind, round)));
    setHidden(this.signIn, kind !== "players" || Boolean(broken));
    const source = [kind, round, event, broken, kind === "print" || [saved.clock, saved.exported]];
    redraw(one("[data-view]", place), source, () => this.content(kind, round));
    show(
      one("[data-exported]", place),
      `${lastExport(saved.exported)} ${erasureWarning()} `,
      el("a", { href: this.kitURL() }, t("Matériel et livret des joueurs", "Packing list and players’ booklet")),
    );
    if (focus) place.querySelector<HTMLElement>(`[data-focus="${CSS.escape(focus)}"]`)?.focus({ preventScroll: true });
    tickClocks();
  }

  private kitURL(): string {
    const { rounds, tables, players } = this.tournament.event;
    const query = new URLSearchParams({
      scenarios: rounds.map(({ scenario }) => scenario).join(),
      sizes: rounds.map(({ army }) => army ?? "").join(),
      tables: String(tables ?? (Math.floor(players.length / 2) || 1)),
      skip: "sheets",
    });
    return `${pageURL("event")}?${query}`;
  }
}
