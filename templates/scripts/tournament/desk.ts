import { pageURL, parameter, setParameters } from "../lib/addresses.ts";
import { actionRow, button, retryButton } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import { warning } from "../lib/notices.ts";
import { redraw } from "../lib/screen.ts";
import { onStorage } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, messageOf, t, writeDay } from "../lib/words.ts";
import { roundName } from "../print/kit.ts";
import { noScenario, writeMission } from "../print/plan.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { takeCode } from "./codes.ts";
import { offerExport } from "./list.ts";
import { OpenTournament } from "./open-tournament.ts";
import { printView } from "./pairings.ts";
import { playersView } from "./players.ts";
import { roundView } from "./round.ts";
import { openRoundSettings } from "./round-settings.ts";
import { TournamentRules } from "./rules.ts";
import { screenView } from "./screen.ts";
import { openSettings } from "./settings.ts";
import { standingsView } from "./standings.ts";
import { type SavedTournament, titleOf } from "./tournaments.ts";
import { currentView, goTo, viewLink } from "./views.ts";

/** The organiser's desk. */
export class TournamentDesk {
  private readonly learning = new Later<void>();

  private constructor(private readonly tournament: OpenTournament) {
    onStorage(() => tournament.opened.catchUp());
    addEventListener("popstate", () => redraw());
  }

  static async open(saved: SavedTournament): Promise<TournamentDesk> {
    const rules = await TournamentRules.load();
    await rules.learn(rules.lacking(saved.event));
    return new TournamentDesk(new OpenTournament(saved, rules));
  }

  /** Takes a result that came as a link to the desk. */
  async receive(code: string, round: number): Promise<void> {
    const { notices } = this.tournament;
    setParameters({ view: `round-${round}` }, "");
    try {
      notices.tell("last", await takeCode(this.tournament, code), notices.closer("last"));
    } catch (error) {
      notices.warn("last", messageOf(error), notices.closer("last"));
    }
  }

  view(): Child {
    const { tournament } = this;
    const { rules, event, saved } = tournament;
    const lacking = rules.lacking(event);
    if (lacking.length) {
      const { error } = this.learning.get(lacking.join(), () => rules.learn(lacking));
      const again = retryButton(() => this.learning.forget());
      return error !== undefined && warning(t("Un scénario n’a pas pu se charger.", "A scenario could not be loaded."), again);
    }
    const { refusal } = rules.desk(event);
    const broken = t(
      "Ce tournoi ne s’ouvre pas. Il est gardé, et vous pouvez l’exporter",
      "This tournament cannot be opened. It is kept, and you can export it",
    );
    if (refusal)
      return el("div", { class: "tournament" }, this.heading(false), warning(`${broken} (${labelled(refusal.fact, refusal.message)})`));

    const { kind, round } = currentView(tournament);
    const view = round ? `${kind}-${round}` : kind;
    if (parameter("view") !== view || parameter("tournament") !== saved.id) setParameters({ tournament: saved.id, view });
    const kit = el("a", { href: this.kitURL() }, t("Matériel et livret des joueurs", "Packing list and players’ booklet"));
    return el(
      "div",
      { class: "tournament", "data-showing": kind },
      this.heading(true),
      this.tabs(kind, round),
      el("div", { class: "notices", role: "alert" }, tournament.notices.view()),
      el("div", { "data-view": true, key: view }, this.content(kind, round)),
      el("p", { class: "aside screen", "data-exported": true }, `${lastExport(saved.exported)} ${erasureWarning()} `, kit),
    );
  }

  private export(): void {
    const { tournament } = this;
    offerExport(
      () => tournament.saved,
      () => tournament.opened.keep({ exported: Date.now() }),
    );
  }

  private heading(isSound: boolean): View {
    const { tournament } = this;
    const traveller = (direction: "undo" | "redo", label: string): View => {
      const step = tournament.saved[direction].at(-1);
      const attributes = { "data-do": direction, "data-repeats": true, disabled: !step, title: step?.about };
      return button(label, () => tournament.travel(direction), attributes);
    };
    return el(
      "header",
      {},
      el("p", { class: "kicker screen" }, el("a", { href: pageURL("event") }, t("Mes tournois", "My tournaments"))),
      el("h1", {}, titleOf(tournament.event)),
      isSound && el("p", { class: "aside" }, writeDay(tournament.desk.date)),
      actionRow(
        traveller("undo", t("Annuler", "Undo")),
        traveller("redo", t("Rétablir", "Redo")),
        button(t("Réglages", "Settings"), () => openSettings(tournament), { "data-do": "settings", disabled: !isSound }),
        button(t("Exporter", "Export"), () => this.export(), { "data-do": "export" }),
      ),
    );
  }

  private tabs(kind: string, round: number): View {
    const { tournament } = this;
    const { rounds } = tournament.desk;
    const tab = (view: string, label: string, isCurrent: boolean): View =>
      viewLink(tournament, view, label, { class: "tab", "aria-current": isCurrent && "page" });
    const next = rounds.length + 1;
    const add = (): void => openRoundSettings(tournament, next, () => goTo(tournament, `round-${next}`));
    return el(
      "nav",
      { class: "screen", "aria-label": t("Étapes du tournoi", "Steps of the tournament") },
      tab("players", t("Joueurs", "Players"), kind === "players"),
      rounds.map((_, i) => tab(`round-${i + 1}`, roundName(i + 1), round === i + 1)),
      button("+", add, { "aria-label": t("Ajouter une ronde", "Add a round") }),
      tab("standings", t("Classement", "Standings"), kind === "standings"),
    );
  }

  private content(kind: string, round: number): Child {
    const { tournament } = this;
    if (kind === "players") return playersView(tournament);
    if (kind === "standings") return standingsView(tournament);
    if (kind === "print") return printView(tournament, round);
    return kind === "screen" ? screenView(tournament, round) : roundView(tournament, round, () => this.export());
  }

  private kitURL(): string {
    const { rounds, tables, players } = this.tournament.desk;
    const query = new URLSearchParams({
      scenarios: rounds.map(({ scenario }) => scenario || noScenario).join(),
      sizes: rounds.map(({ army }) => army || "").join(),
      missions: rounds.map(({ cards }) => writeMission(cards)).join(),
      tables: String(tables || Math.floor(players.length / 2) || 1),
      skip: "sheets",
    });
    return `${pageURL("event")}?${query}`;
  }
}
