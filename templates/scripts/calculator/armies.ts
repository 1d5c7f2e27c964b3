import { armies, armiesByName, armyWith, isCorrection } from "../game/armies.ts";
import { type Answer, loadArmyReader, type ReadArmy } from "../game/rules.ts";
import type { ArmyRules, Roster, Troop } from "../game/shapes_gen.ts";
import { all, type Child, el, one, redraw, setHidden, setText } from "../lib/dom.ts";
import { gridOf } from "../lib/grid.ts";
import { toast, warnUnsaved } from "../lib/notices.ts";
import { asText, same } from "../lib/record.ts";
import { newID, write } from "../lib/storage.ts";
import { counted, labelled, say, t, writePoints } from "../lib/words.ts";
import { type Entries, type Player, put } from "./entries.ts";
import type { PlayerWithArmy } from "./fighters.ts";

export function offerKeptArmies(choice: HTMLSelectElement, loaded: string): void {
  const kept = armiesByName();
  setHidden(choice, !kept.length);
  redraw(choice, kept, () => [
    el("option", { value: "" }, t("Reprendre une armée gardée…", "Use a kept army…")),
    ...kept.map(({ id, name }) => el("option", { value: id }, name)),
  ]);
  choice.value = kept.find(({ text }) => text.trim() === loaded.trim())?.id ?? "";
}

/** The players' armies: typed or pasted here, or picked from those that earlier games kept. */
export class Armies {
  private reader: ReadArmy | undefined;
  private shown: unknown;
  private loading: Promise<void> | undefined;
  private readonly parsed = new Map<string, { text: string; roster: Answer<Roster> }>();
  /** By game and side, the kept army that corrections go to. One from another game is never overwritten. */
  private readonly typed = new Map<string, string>();

  constructor(
    private readonly calculator: HTMLElement,
    private readonly entries: Entries,
    private readonly army: ArmyRules,
    private readonly gameID: () => string,
    private readonly loaded: () => void,
  ) {
    for (const place of all("[data-army]", calculator)) {
      const side = place.dataset.army ?? "";
      const choice = one<HTMLSelectElement>("[data-kept]", place);
      const field = one<HTMLTextAreaElement>("textarea", place);
      field.addEventListener("input", () => this.keep(side, field.value));
      choice.addEventListener("change", () => {
        const picked = armies.find(choice.value);
        this.typed.delete(`${gameID()} ${side}`);
        if (picked) put(entries, `armies.${side}`, { text: picked.text });
      });
      place.closest("details")?.addEventListener("toggle", () => this.showArmy(place));
      field.addEventListener("focus", () => this.load());
    }
  }

  show(players: Player[]): PlayerWithArmy[] {
    const shown = [this.entries.get("armies"), this.reader, this.gameID()];
    if (!same(shown, this.shown)) for (const place of all("[data-army]", this.calculator)) this.showArmy(place);
    this.shown = shown;
    return players.map((player) => ({ ...player, troops: this.read(player.id, this.textOf(player.id)).troops ?? [] }));
  }

  private load(): void {
    const ready = (reader: ReadArmy): void => {
      this.reader = reader;
      // Lists that were typed meanwhile were kept under their first line.
      for (const key of this.typed.keys()) {
        const [game, side = ""] = key.split(" ");
        if (game === this.gameID()) this.keep(side, this.textOf(side));
      }
      this.loaded();
    };
    const failed = (): void =>
      toast(t("Les listes d’armée n’ont pas pu être lues. Elles sont gardées.", "Army lists could not be read. They are kept."));
    this.loading ??= loadArmyReader().then(ready, failed);
  }

  private textOf(side: string): string {
    return asText(this.entries.get(`armies.${side}.text`));
  }

  private read(side: string, text: string): Answer<Roster> {
    if (text.trim()) this.load();
    if (!text.trim() || !this.reader) return {};
    if (this.parsed.get(side)?.text !== text) this.parsed.set(side, { text, roster: this.reader(this.army, text) });
    return this.parsed.get(side)?.roster ?? {};
  }

  private describe(troops: Troop[]): string {
    const figures = troops.reduce((sum, { number }) => sum + number, 0);
    const cost = troops.reduce((sum, { number, pa }) => sum + number * pa, 0);
    return `${counted(figures, t("figurine", "figure"), t("figurines", "figures")).replace("\u00a0", " ")}, ${writePoints(cost, this.army.unit)}`;
  }

  private understood({ troops, remarks = [], refusal }: Answer<Roster>, commander: string | undefined): Child[] {
    if (!troops) return [refusal && el("p", { class: "notice" }, refusal.message)];
    const { leader, among, unit, weight_fact: weighed } = this.army;
    const led = commander ? labelled(say(leader), commander) : labelled(say(among), t("aucun", "none"));
    const headings = [
      t("Compris ainsi", "Understood as"),
      t("Nombre", "Number"),
      say(unit),
      ...(weighed ? [this.weightLabel(weighed)] : []),
    ];
    const rows = troops.map(({ name, character, number, pa, power }) =>
      [character ? `${name} (${say(among)})` : name, number, pa, ...(weighed ? [power] : [])].map(String),
    );
    return [
      el("p", { class: "aside" }, `${this.describe(troops)}.${say(leader) && ` ${led}.`}`),
      ...remarks.map((remark) => el("p", { class: "notice calm" }, remark)),
      gridOf(headings, rows),
    ];
  }

  private weightLabel(fact: string): string {
    const row = this.calculator.querySelector<HTMLTemplateElement>("template[data-fighter]");
    return row?.content.querySelector(`[data-key="${fact}"]`)?.parentElement?.firstChild?.textContent ?? t("Taille", "Size");
  }

  private showArmy(place: HTMLElement): void {
    const side = place.dataset.army ?? "";
    const roster = this.read(side, this.textOf(side));
    const { commanders = [] } = roster;
    const choice = one<HTMLSelectElement>("select[name]", place);
    setHidden(choice, commanders.length < 2);
    redraw(choice, commanders, () => commanders.map((name) => el("option", { value: name }, labelled(say(this.army.leader), name))));
    const commander = commanders.find((name) => name === this.entries.get(choice.name)) ?? commanders[0];
    redraw(one("[data-summary]", place), [roster, commander], () => this.understood(roster, commander));
    if (place.closest("details")?.open) offerKeptArmies(one("[data-kept]", place), this.textOf(side));
    for (const owner of all(`[data-path="${this.army.leader_fact}.${side}"] .owner`, this.calculator))
      setText(owner.querySelector("i") ?? owner.appendChild(el("i")), commander ? ` · ${commander}` : "");
  }

  private keep(side: string, text: string): void {
    const { troops, commanders, refusal } = this.read(side, text);
    if (!text.trim() || refusal || troops?.length === 0) return;
    const key = `${this.gameID()} ${side}`;
    const last = armies.find(this.typed.get(key));
    const corrected = last && isCorrection(last.text, text) ? last : undefined;
    const twin = armyWith(text);
    if (twin && twin.id !== corrected?.id) {
      if (corrected) write(armies.keyOf(corrected.id), null);
      return;
    }
    const name = troops ? `${commanders?.[0] ?? troops[0]?.name} (${this.describe(troops)})` : (text.trim().split("\n")[0] ?? "");
    const id = corrected?.id ?? newID();
    this.typed.set(key, id);
    warnUnsaved(!armies.put({ version: 1, id, updated: Date.now(), name, text }));
  }
}
