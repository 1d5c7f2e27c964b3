import { linkMark, readLink } from "../game/link.ts";
import { parameter } from "../lib/addresses.ts";
import { button, type Child, el, one, redraw, setHidden } from "../lib/dom.ts";
import { onFile, readJSON, rescueButton } from "../lib/files.ts";
import { Notices, retryButton } from "../lib/notices.ts";
import { valueAt } from "../lib/record.ts";
import { newID, onStorage } from "../lib/storage.ts";
import { counted, messageOf, t, writeDate } from "../lib/words.ts";
import { deleteStored } from "../store/deletion.ts";
import { lastExport } from "../store/persistence.ts";
import type { TournamentDesk } from "./desk.ts";
import type { EventRound } from "./event.ts";
import {
  newSavedTournament,
  offerExport,
  readEventFile,
  type SavedTournament,
  titleOf,
  tournaments,
  tournamentURL,
} from "./tournaments.ts";

// The way in to the desk: the stored tournaments, a new one, a file, or a link from a table.

export function tournamentRows(notices: Notices, changed: () => void): Child[] {
  const row = (key: string, name: string, ...content: Child[]): HTMLElement =>
    el(
      "li",
      {},
      ...content,
      button(t("Supprimer", "Delete"), () => deleteStored(key, name, notices, changed)),
    );
  const damaged = t("Tournoi illisible, gardé tel quel", "A tournament that cannot be read, kept as it is");
  const listed = ({ id, event, updated, exported }: SavedTournament): HTMLElement => {
    const about = `${counted(event.players.length, t("joueur", "player"), t("joueurs", "players"))} · ${writeDate(updated)}. ${lastExport(exported)}`;
    return row(
      tournaments.keyOf(id),
      titleOf(event),
      el("div", {}, el("a", { href: tournamentURL(id) }, titleOf(event)), el("p", { class: "aside" }, about)),
      button(t("Exporter", "Export"), () => offerExport(id, () => tournaments.find(id)?.event ?? event, changed)),
    );
  };
  return [
    ...tournaments.unreadable().map((key) => row(key, damaged, el("p", {}, damaged), rescueButton(key))),
    ...tournaments.list().map(listed),
  ];
}

export class Doorway {
  private readonly place = one("[data-tournaments]");
  private readonly notices = new Notices(one("[role=alert]", this.place));
  private desk: Promise<TournamentDesk> | undefined;

  constructor() {
    onFile(
      one("input[type=file]", this.place),
      async (file) => this.begin(readEventFile(await readJSON(file))),
      (error) => this.warn(messageOf(error)),
    );
    onStorage(() => this.list());
    addEventListener("hashchange", () => this.enter());
    this.list();
  }

  /** Opens the tournament that the address names, or that its code is for. */
  async enter(): Promise<void> {
    const [asked, link] = [parameter("tournament"), location.hash.startsWith(linkMark) ? location.hash : ""];
    if (!asked && !link) return;
    try {
      const code = link ? await readLink(link) : null;
      const saved = tournaments.find(asked) ?? tournaments.list().find(({ event }) => code && event.id === valueAt(code, "event.id"));
      const elsewhere = t(
        "Ce tournoi n’est pas dans ce navigateur. Un code de résultat se montre à l’organisateur.",
        "That tournament is not in this browser. A result’s code is shown to the organiser.",
      );
      if (!saved) return this.warn(elsewhere);
      const desk = await this.open(saved);
      if (code) await desk.receive(link, Number(valueAt(code, "event.round")));
    } catch (error) {
      this.warn(
        messageOf(error),
        retryButton(() => this.enter()),
      );
    }
  }

  start(name: string, rounds: EventRound[], tables: number): Promise<void> {
    const seed = (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1_000_000;
    const date = new Date().toLocaleDateString("sv"); // year, month, day
    return this.begin(newSavedTournament({ version: 1, id: newID(), name, date, seed, tables, players: [], rounds }));
  }

  warn(message: string, ...actions: Child[]): void {
    this.notices.warn("last", message, ...actions);
  }

  /** With storage full, the tournament runs in this tab alone, and the desk says so. */
  private async begin(saved: SavedTournament): Promise<void> {
    const isStored = tournaments.put(saved);
    if (isStored) location.assign(tournamentURL(saved.id));
    else await this.open(saved);
  }

  private open(saved: SavedTournament): Promise<TournamentDesk> {
    const load = async (): Promise<TournamentDesk> => {
      const [{ TournamentDesk }, { TournamentRules }] = await Promise.all([import("./desk.ts"), import("./rules.ts")]);
      const desk = new TournamentDesk(one(".tournament"), saved, await TournamentRules.load());
      await desk.refresh();
      setHidden(one(".tournament"), false);
      setHidden(one("[data-kit]"), true);
      return desk;
    };
    this.desk ??= load().catch(() => {
      this.desk = undefined;
      throw new Error(
        t("Les règles du tournoi n’ont pas pu se charger. Il est gardé.", "The tournament’s rules could not be loaded. It is kept."),
      );
    });
    return this.desk;
  }

  private list(): void {
    redraw(one("ul", this.place), [tournaments.unreadable(), tournaments.list()], () => tournamentRows(this.notices, () => this.list()));
  }
}
