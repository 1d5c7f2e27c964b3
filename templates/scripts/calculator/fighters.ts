import type { ArmyRules, Control, Troop } from "../game/shapes_gen.ts";
import { all, button, type Child, copyOf, el, one, redraw, setText } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { asList, asText, isObject, type JsonObject, valueAt } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { type Entries, type Player, put } from "./entries.ts";

export interface PlayerWithArmy extends Player {
  troops: Troop[];
}

/** The fighters at one objective. The form ties their controls to the record. */
export class FighterList {
  readonly path: string;
  private readonly rows: HTMLElement;
  private readonly adders = actionRow();
  private readonly lastHolder = el("label");
  private readonly verdict = el("output");

  constructor(
    readonly place: HTMLElement,
    private readonly row: HTMLTemplateElement,
    private readonly entries: Entries,
    private readonly army: ArmyRules | null | undefined,
  ) {
    this.path = place.dataset.fighters ?? "";
    this.rows = el("ol", { "data-rows": `${this.path}.fighters` });
    place.replaceChildren(this.adders, this.rows, this.lastHolder, this.verdict);
  }

  show(players: PlayerWithArmy[], control: Control | undefined): void {
    const fighters = asList(this.entries.get(`${this.path}.fighters`));
    while (this.rows.children.length > fighters.length) this.rows.lastElementChild?.remove();
    while (this.rows.children.length < fighters.length) this.addRow();
    for (const [i, row] of all(".fighter", this.rows).entries()) {
      const field = (key: string): string => asText(valueAt(fighters, `${i}.${key}`));
      const player = players.find(({ id }) => id === field("side").toLowerCase());
      const leftOut = control?.left_out.find(({ fighter }) => fighter === i);
      row.className = `fighter ${player?.look ?? ""}`;
      setText(one(".owner", row), [player?.name, field("name")].filter(Boolean).join(" · "));
      setText(one(".left-out", row), leftOut ? labelled(t("Ne compte pas", "Does not count"), leftOut.why) : "");
    }
    redraw(this.adders, players, () => players.flatMap((player) => this.addersOf(player)));
    for (const adder of all<HTMLButtonElement>("[data-troop]", this.adders)) {
      const placed = fighters.filter((fighter) => `${valueAt(fighter, "side")} ${valueAt(fighter, "name")}` === adder.dataset.troop);
      setText(one("small", adder), `\u00a0${placed.length}/${adder.dataset.number}`);
    }
    if ("remember" in this.row.dataset) redraw(this.lastHolder, players, () => this.lastHolderOf(players));
    setText(this.verdict, control?.why ?? "");
  }

  private addRow(): void {
    const row = copyOf(this.row);
    for (const control of all<HTMLInputElement>("[data-key]", row))
      control.name = `${this.path}.fighters.${this.rows.children.length}.${control.dataset.key}`;
    this.rows.append(row);
  }

  private add(fighter: JsonObject): void {
    const entry = this.entries.get(this.path);
    const holder: JsonObject = typeof entry === "string" && entry && "remember" in this.row.dataset ? { holder: entry } : {};
    const fighters = [...asList(valueAt(entry, "fighters")), fighter];
    put(this.entries, this.path, { ...(isObject(entry) ? entry : holder), fighters });
  }

  private lastHolderOf(players: Player[]): Child[] {
    const options = players.map(({ id, name }) => el("option", { value: id }, name));
    const usual =
      /^\w+\.[1-9]/.test(this.path) && this.place.closest(".round-entries")
        ? t("Au tour d’avant", "As last round")
        : t("Personne", "Nobody");
    return [
      t("Dernier détenteur", "Last holder"),
      el("select", { name: `${this.path}.holder` }, el("option", { value: "" }, usual), ...options),
    ];
  }

  private addersOf({ id, name, look, troops }: PlayerWithArmy): HTMLElement[] {
    const plain = (): void => {
      this.add({ side: id });
      this.rows.lastElementChild?.querySelector("input")?.focus();
    };
    const { cost_fact: cost, weight_fact: weight } = this.army ?? {};
    const known = troops.map(({ name, pa, power, number }) => {
      const add = (): void => this.add({ side: id, name, ...(cost && { [cost]: pa }), ...(weight && power !== 1 && { [weight]: power }) });
      const adder = button(`+ ${name}`, add, { class: look, "data-troop": `${id} ${name}`, "data-number": number, "data-repeats": true });
      adder.append(el("small"));
      return adder;
    });
    return [button(`+ ${name}`, plain, { class: look, "data-add": true }), ...known];
  }
}
