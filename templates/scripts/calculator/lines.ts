import type { Account, Award, Player, Score } from "../game/shapes_gen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { writeNumber } from "../lib/words.ts";
import { lookOf, nameOf } from "./entries.ts";

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function awardsOf({ result }: Account, { id }: Player, { track }: Score): Award[] {
  return result.lines.filter((award) => award.side === id && award.track === track);
}

/** With isHooked, the figures carry the attributes that scripts read. */
export function totalsOf(players: Player[], isHooked: boolean = false): Child {
  const sideOf = (player: Player): View => {
    const figure = ({ track, label, value, decides }: Score): View => {
      const hooks = isHooked ? { "data-score": track !== "" && `${player.id}.${track}`, "data-headline": decides && player.id } : {};
      return el("span", { class: decides && "headline" }, el("b", hooks, Number.isNaN(value) ? "–" : writeNumber(value)), ` ${label} `);
    };
    const figures = el("span", { class: "figures" }, player.scores?.map(figure));
    return el(
      "p",
      { class: lookOf(player), "data-side": player.id },
      nameOf(player),
      player.team && el("i", {}, player.team),
      " ",
      figures,
    );
  };
  return players.some(({ scores }) => scores?.length) && el("div", { class: `totals sides-${players.length}` }, players.map(sideOf));
}

/** Gives a table for each side, with every point won or denied and the reason. */
export function linesOf(account: Account): View[] {
  const row = ({ status, text, why, points }: Award): View =>
    el("tr", { class: status }, el("td", {}, text, el("small", {}, why)), el("td", {}, signed(points)));
  const tally = (player: Player, score: Score): View => {
    const total = el(
      "tr",
      { class: "total" },
      el("th", { scope: "row" }, `Total · ${score.label}`),
      el("td", {}, writeNumber(score.value)),
    );
    return el("tbody", {}, awardsOf(account, player, score).map(row), total);
  };
  return account.verdict.players.flatMap((player) => {
    // A sum comes after its parts.
    const tracks = (player.scores ?? []).filter(({ track }) => track);
    const isSum = (score: Score): number => Number(!awardsOf(account, player, score).length);
    const tallies = tracks.toSorted((a, b) => isSum(a) - isSum(b)).map((score) => tally(player, score));
    return tallies.length ? el("table", { class: `lines ${lookOf(player)}` }, el("caption", { class: "owner" }, player.name), tallies) : [];
  });
}
