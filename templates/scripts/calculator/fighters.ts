import type { Contest, Fact, Player, Troop } from "../game/shapes_gen.ts";
import { actionRow, button, choice, type Options } from "../lib/fields.ts";
import { asList, asText } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t, writeNumber } from "../lib/words.ts";
import { type Entries, lookOf, playerOf, put } from "./entries.ts";
import { foldOf } from "./refusals.ts";
import { flag, numberInput, select } from "./widgets.ts";

const listAt = (path: string): Element | null => document.querySelector(`[data-fighters="${CSS.escape(path)}"]`);

function traits(entries: Entries, fighter: string, facts: Fact[]): View {
  const trait = (fact: Fact): View => {
    const entry = { fact, path: `${fighter}.${fact.id}`, spoken: say(fact.label) };
    if (fact.kind === "flag") return flag(entries, entry, entry.spoken);
    if (fact.choices || fact.allowed) return el("label", { class: "long" }, entry.spoken, select(entries, entry));
    const usual = fact.default ? writeNumber(fact.default) : "";
    return el("label", {}, entry.spoken, numberInput(entries, entry, usual, { placeholder: usual || "0" }));
  };
  const refusals = facts.map(({ id }) => id);
  return el(
    "div",
    { class: "traits" },
    facts.map(trait),
    refusals.map((id) => entries.refusals.take(entries, `${fighter}.${id}`)),
  );
}

function fighterRow(entries: Entries, objective: string, rank: number, { fighter: { facts = [] } }: Contest): View {
  const path = `${objective}.fighters.${rank}`;
  const player = playerOf(entries, asText(entries.get(`${path}.side`)).toLowerCase());
  const leftOut = entries.position.control[objective]?.left_out.find(({ fighter }) => fighter === rank);
  const [state, always] = [facts.filter(({ folded }) => folded), facts.filter(({ folded }) => !folded)];
  const summary = state.slice(0, 2).map(({ label }) => say(label));
  const remove = (): void => {
    listAt(objective)?.querySelector<HTMLElement>("[data-add]")?.focus({ preventScroll: true });
    entries.act({ do: "remove", path });
  };
  return el(
    "li",
    { class: `fighter ${lookOf(player)}` },
    el("p", { class: "owner" }, [player?.name, asText(entries.get(`${path}.name`))].filter(Boolean).join(" · ")),
    button("×", remove, { "data-do": "remove", "aria-label": t("Retirer ce combattant", "Remove this fighter") }),
    traits(entries, path, always),
    state.length > 0 && foldOf(entries, `${summary.join(", ")}…`, { class: undefined }, () => traits(entries, path, state)),
    el("p", { class: "left-out" }, leftOut && labelled(t("Ne compte pas", "Does not count"), leftOut.why)),
    entries.refusals.take(entries, path),
  );
}

function adders(entries: Entries, path: string, player: Player): View[] {
  const { id: side, name } = player;
  const troops = entries.roster(side).troops ?? [];
  const addAnyone = (): void => {
    entries.act({ do: "place", path, side });
    redraw(() => listAt(path)?.querySelector<HTMLElement>("li:last-child input")?.focus());
  };
  const adder = (troop: Troop, index: number): View => {
    const placed = entries.position.placed[`${side} ${troop.name}`] ?? 0;
    const number = troops.reduce((sum, other) => sum + (other.name === troop.name ? other.number : 0), 0);
    const label = [`+ ${troop.name}`, el("small", {}, `\u00a0${placed}/${number}`)];
    const attributes = { class: lookOf(player), "data-troop": `${side} ${troop.name}`, "data-repeats": true };
    return button(label, () => entries.act({ do: "place", path, side, troop: troop.name, index }), attributes);
  };
  return [button(`+ ${name}`, addAnyone, { class: lookOf(player), "data-add": true }), ...troops.map(adder)];
}

function lastHolder(entries: Entries, objective: string): View {
  const { round, turn } = entries.position;
  const path = `${objective}.holder`;
  const usual = round > 1 || turn > 1 ? t("Comme avant", "As before") : t("Comme au départ", "As at the start");
  const options: Options = [["", usual], ...entries.players.map(({ id, name }): Options[0] => [id, name])];
  const own = choice(options, asText(entries.get(path)).toLowerCase(), (side) => put(entries, path, side || null), { name: path });
  return el("label", {}, t("Dernier détenteur", "Last holder"), own);
}

/** The fighters at one objective, and who holds it for that. */
export function fighterList(entries: Entries, path: string, contest: Contest): Child {
  return [
    actionRow(entries.players.map((player) => adders(entries, path, player))),
    el(
      "ol",
      {},
      asList(entries.get(`${path}.fighters`)).map((_, rank) => fighterRow(entries, path, rank, contest)),
    ),
    contest.remember && lastHolder(entries, path),
    el("output", {}, entries.position.control[path]?.why),
  ];
}
