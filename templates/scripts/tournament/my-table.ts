import { pageURL } from "../lib/addresses.ts";
import { actionRow, aside, choice, field, linkButton, type Options } from "../lib/fields.ts";
import { gridOf } from "../lib/grid.ts";
import { remark } from "../lib/notices.ts";
import { asText, isObject } from "../lib/record.ts";
import { read, write } from "../lib/storage.ts";
import { type Child, el } from "../lib/view.ts";
import { t, writeDate, writeFigure } from "../lib/words.ts";
import { checkNotice, type Line, type Notice } from "./notice.ts";

/** What a player's phone keeps of the last event that it heard of. */
interface Followed {
  version: 1;
  me: string;
  parts: Notice[];
}

function restore(): Followed {
  try {
    const stored: unknown = JSON.parse(read("my-table") ?? "");
    if (isObject(stored) && Array.isArray(stored.parts))
      return { version: 1, me: asText(stored.me ?? null), parts: stored.parts.map(checkNotice) };
  } catch {
    // The next code replaces it.
  }
  return { version: 1, me: "", parts: [] };
}

/** A player's own view of a round. */
export class MyTable {
  private followed = restore();

  /** Parts add up while they are of one round. A later part says how things stand for its own players. */
  constructor(private readonly latest: Notice) {
    const { me, parts } = this.followed;
    const others = parts.filter(
      ({ event, round, of, part }) => event === latest.event && round === latest.round && of === latest.of && part !== latest.part,
    );
    this.keep({ version: 1, me, parts: [...others, latest] });
  }

  view(): Child {
    const { latest } = this;
    const { me, parts } = this.followed;
    const lines = parts.toSorted((a, b) => a.part - b.part).flatMap((part) => part.lines);
    const mine = lines.find(([name]) => name === me);
    const options: Options = [["", "–"], ...lines.map(([name]): Options[0] => [name, name])];
    const more = t(
      `Vous avez lu ${parts.length} code${parts.length > 1 ? "s" : ""} sur ${latest.of}. Lisez les autres sur le grand écran pour les noms qui manquent.`,
      `You have read ${parts.length} of ${latest.of} codes. Read the others on the large screen for the names that are missing.`,
    );
    return el(
      "div",
      { class: "tournament my-table" },
      el("p", { class: "kicker" }, latest.name),
      el("h1", {}, latest.title),
      field(
        t("Votre nom", "Your name"),
        choice(options, me, (name) => this.keep({ ...this.followed, me: name })),
      ),
      mine && this.seat(mine),
      parts.length < latest.of && remark(more),
      this.standings(lines),
      aside(t(`État du ${writeDate(latest.time)}.`, `As of ${writeDate(latest.time)}.`)),
    );
  }

  private keep(followed: Followed): void {
    this.followed = followed;
    write("my-table", JSON.stringify(followed));
  }

  private seat([, table, side, opponent, , , own]: Line): Child {
    const { scenario, query } = this.latest;
    if (table < 0) return remark(t("Vous ne jouez pas cette ronde.", "You do not play in this round."));
    if (!table) return remark(t("Vous êtes exempt à cette ronde.", "You have the bye in this round."));
    const address = `${pageURL(scenario)}?${new URLSearchParams(`${query}&${own}`)}#calculator`;
    return el(
      "section",
      { class: "seat" },
      el("p", { class: "number" }, `Table ${table}`),
      el("p", {}, t("contre ", "against "), el("b", {}, opponent), side && t(`. Votre camp : ${side}.`, `. Your side: ${side}.`)),
      scenario && actionRow(linkButton(t("Ouvrir le calculateur", "Open the calculator"), address, { class: "button primary" })),
    );
  }

  private standings(lines: Line[]): Child {
    const ranked = lines.filter((line) => line[4] > 0).sort((a, b) => a[4] - b[4]);
    const rows = ranked.map(([name, , , , rank, figures]) => [
      String(rank),
      name === this.followed.me ? el("mark", {}, name) : name,
      ...figures.map(writeFigure),
    ]);
    const grid = gridOf(["#", t("Joueur", "Player"), ...this.latest.columns], rows);
    return (
      rows.length > 0 && [el("h2", {}, t("Classement", "Standings")), el("div", { class: "scrolls standings ranked", tabindex: 0 }, grid)]
    );
  }
}
