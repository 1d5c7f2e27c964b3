import { parameter, setParameters } from "../lib/addresses.ts";
import { drawFrom } from "../lib/dice.ts";
import { all, type Child, copyOf, el, onActions, one, setText } from "../lib/dom.ts";
import { labelled, t } from "../lib/words.ts";
import { packingList, playersBooklet, prepareRounds, type RoundPlan, roundSheets } from "./kit.ts";
import { Printout, Unprintable } from "./printout.ts";

const [mostRounds, mostTables, largestArmy, usualRounds] = [12, 256, 1_000_000, 4];

const roundName = (index: number): string => t(`Ronde ${index + 1}`, `Round ${index + 1}`);

function whole(control: HTMLInputElement, most: number): number {
  const typed = control.value.replace(/\s/g, "");
  const valid = /^\d+$/.test(typed) && +typed >= 1 && +typed <= most;
  control.setAttribute("aria-invalid", String(!valid));
  if (valid) return +typed;
  const reason = t(`il faut un nombre entier de 1 à ${most}.`, `this must be a whole number from 1 to ${most}.`);
  throw new Unprintable(labelled(control.getAttribute("aria-label") ?? control.labels?.[0]?.textContent ?? "", reason));
}

function armySize(control: HTMLInputElement): number | undefined {
  control.removeAttribute("aria-invalid");
  return control.value.trim() && !control.disabled ? whole(control, largestArmy) : undefined;
}

/** The rounds of a tournament day, and what to print for it. The page's address holds every choice. */
export class DayForm {
  private readonly list: HTMLElement;
  private readonly offered: HTMLOptionElement[];
  private readonly printout = new Printout();

  constructor(private readonly form: HTMLElement) {
    this.list = one(".rounds", form);
    this.offered = all<HTMLOptionElement>("option", one<HTMLTemplateElement>("template", form).content);
    const sizes = (parameter("sizes") ?? "").split(",");
    for (const [i, asked] of (parameter("scenarios") ?? "").split(",", mostRounds + 1).entries()) {
      const id = asked.trim().toLowerCase();
      const named = this.offered.filter(({ value }) => value.endsWith(`/${id}`));
      if (id) this.addRound(named.length === 1 ? (named[0]?.value ?? id) : id, sizes[i]);
    }
    for (const name of ["army_pa", "tables"]) this.field(name).value = parameter(name) ?? this.field(name).value;
    for (const box of this.parts())
      box.checked = !parameter("skip")
        ?.split(",")
        .includes(box.dataset.part ?? "");
    onActions(form, {
      add: () => this.addRound(this.candidates()[0] ?? ""),
      draw: () => this.draw(),
      remove: (source) => {
        source.closest("li")?.remove();
        one("[data-do=draw]", form).focus();
      },
    });
    const show = (): Promise<void> => this.show();
    onActions(form, { add: show, draw: show, remove: show });
    form.addEventListener("input", show);
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  scenarios(): string[] {
    return all<HTMLSelectElement>("select", this.list).map(({ value }) => value);
  }

  /** Gives the title of a scenario that a tournament cannot use. */
  notForTwo(): string | undefined {
    return this.offered.find(({ value, dataset }) => this.scenarios().includes(value) && !("forTwo" in dataset))?.text;
  }

  draw(): void {
    const before = this.scenarios();
    this.list.replaceChildren();
    for (let i = 0; i < (before.length || usualRounds); i++) this.addRound(drawFrom(this.candidates(before[0])) ?? "");
  }

  /** Throws what is wrong with a choice. */
  read(): { plans: RoundPlan[]; tables: number } {
    const [common, tables] = [armySize(this.field("army_pa")), whole(this.field("tables"), mostTables)];
    const unknown = this.scenarios().find((id) => !this.option(id));
    if (unknown !== undefined)
      throw new Unprintable(labelled(t("Ce site n’a pas ce scénario", "This site does not have this scenario"), unknown));
    if (this.scenarios().length > mostRounds)
      throw new Unprintable(t(`Une journée a au plus ${mostRounds} rondes.`, `A day has at most ${mostRounds} rounds.`));
    const sizes = all<HTMLInputElement>("input", this.list);
    const plans = this.scenarios().map((scenario, i) => {
      const own = sizes[i];
      const army = own && !own.disabled ? (armySize(own) ?? common) : undefined;
      return { scenario, ...(army && { army }) };
    });
    return { plans, tables };
  }

  show(): Promise<void> {
    const { form, list } = this;
    for (const [i, row] of all("li", list).entries()) this.showRound(row, i);
    one<HTMLButtonElement>("[data-do=add]", form).disabled = !this.offered.length || this.scenarios().length >= mostRounds;
    one<HTMLButtonElement>("[data-do=draw]", form).disabled = !this.offered.length;
    const typed = (control: HTMLInputElement): string => control.value.trim().replaceAll(",", ".");
    setParameters({
      scenarios: this.scenarios().join(),
      army_pa: this.field("army_pa").value.trim(),
      tables: this.field("tables").value.trim(),
      sizes: all<HTMLInputElement>("input", list).map(typed).join().replace(/,+$/, ""),
      skip: this.parts()
        .flatMap(({ checked, dataset }) => (checked ? [] : dataset.part))
        .join(),
    });
    return this.printout.show(() => this.kit());
  }

  private field(name: string): HTMLInputElement {
    return one(`[name=${name}]`, this.form);
  }

  private parts(): HTMLInputElement[] {
    return all("[data-part]", this.form);
  }

  private option(id: string): HTMLOptionElement | undefined {
    return this.offered.find(({ value }) => value === id);
  }

  /** An id that the site lacks stays in its place, so that no round goes missing unnoticed. */
  private addRound(id: string, size: string = ""): void {
    const row = copyOf(one("template", this.form));
    const select = one<HTMLSelectElement>("select", row);
    if (!this.option(id)) select.prepend(el("option", { value: id }, id));
    select.value = id;
    one<HTMLInputElement>("input", row).value = size;
    this.list.append(row);
    this.showRound(row, this.list.children.length - 1);
  }

  /** A scenario that is written for one army size keeps it. */
  private showRound(row: HTMLElement, index: number): void {
    const [select, size] = [one<HTMLSelectElement>("select", row), one<HTMLInputElement>("input", row)];
    const { usual = "", unit = "", sized } = this.option(select.value)?.dataset ?? {};
    select.setAttribute("aria-label", roundName(index));
    size.setAttribute("aria-label", `${roundName(index)}, ${t("format", "army size")}`);
    size.disabled = sized === undefined;
    if (size.disabled) size.value = "";
    size.placeholder = (!size.disabled && this.field("army_pa").value.trim()) || usual;
    setText(one("[data-unit-place]", row), usual && unit);
  }

  /** Scenarios for two that are not yet in a round, from the pack of the first one, so that a day stays with one game. */
  private candidates(first: string | undefined = this.scenarios()[0]): string[] {
    const packOf = (id: string | undefined): string | undefined => id?.split("/")[0];
    const forTwo = this.offered.filter(({ dataset }) => "forTwo" in dataset);
    const ids = (forTwo.length ? forTwo : this.offered).map(({ value }) => value);
    const wanted = ids.some((id) => packOf(id) === packOf(first)) ? first : ids[0];
    const pack = ids.filter((id) => packOf(id) === packOf(wanted));
    const fresh = pack.filter((id) => !this.scenarios().includes(id));
    return fresh.length ? fresh : pack;
  }

  private async kit(): Promise<Child[]> {
    const { plans, tables } = this.read();
    if (!plans.length) return [];
    const rounds = await prepareRounds(plans);
    const wants = (part: string): boolean => one<HTMLInputElement>(`[data-part=${part}]`, this.form).checked;
    const seatings = Array.from({ length: tables }, (_, i) => ({ table: i + 1 }));
    const booklet = wants("booklet") ? await playersBooklet(rounds) : [];
    const sheets = wants("sheets") ? await Promise.all(rounds.map((round) => roundSheets(round, seatings))) : [];
    return [wants("packing") && packingList(rounds, tables), ...booklet, ...sheets.flat()];
  }
}
