import { parameter, setParameters } from "../lib/addresses.ts";
import { drawFrom } from "../lib/dice.ts";
import { all, type Child, copyOf, el, onActions, one } from "../lib/dom.ts";
import { labelled, t } from "../lib/words.ts";
import { packingList, playersBooklet, prepareRounds, roundSheets } from "../print/kit.ts";
import { Printout, Unprintable } from "../print/printout.ts";
import { startSite } from "../site/start.ts";

const [mostRounds, mostTables, mostPA, usualRounds] = [12, 100, 1_000_000, 3];

const form = one<HTMLFormElement>(".event");
const list = one(".rounds", form);
const printout = new Printout();
const offered = all<HTMLOptionElement>("option", one<HTMLTemplateElement>("template", form).content).map(({ value }) => value);
const field = (name: string): HTMLInputElement => one(`[name=${name}]`, form);
const chosen = (): string[] => all<HTMLSelectElement>("select", list).map(({ value }) => value);

/** An id that the site lacks stays in its place, so that no round goes missing unnoticed. */
function addRound(id: string): void {
  const row = copyOf(one("template", form));
  const select = one<HTMLSelectElement>("select", row);
  if (!offered.includes(id)) select.prepend(el("option", { value: id }, id));
  select.value = id;
  list.append(row);
}

/** Scenarios that are not yet in a round, from the pack of the first one, so that a day stays with one game. */
function candidates(taken: string[], first: string = taken[0] ?? ""): string[] {
  const packOf = (id: string): string | undefined => id.split("/")[0];
  const pack = offered.filter((id) => packOf(id) === packOf(offered.includes(first) ? first : (offered[0] ?? "")));
  const fresh = pack.filter((id) => !taken.includes(id));
  return fresh.length ? fresh : pack;
}

function drawRounds(): void {
  const before = chosen();
  list.replaceChildren();
  for (let i = 0; i < (before.length || usualRounds); i++) addRound(drawFrom(candidates(chosen(), before[0])) ?? "");
}

function whole(name: string, most: number): number {
  const control = field(name);
  const typed = control.value.replace(/\s/g, "");
  const valid = /^\d+$/.test(typed) && +typed >= 1 && +typed <= most;
  control.setAttribute("aria-invalid", String(!valid));
  if (valid) return +typed;
  const reason = t(`il faut un nombre entier de 1 à ${most}.`, `this must be a whole number from 1 to ${most}.`);
  throw new Unprintable(labelled(control.labels?.[0]?.textContent ?? name, reason));
}

async function kit(): Promise<Child[]> {
  const [armyPA, tables] = [whole("army_pa", mostPA), whole("tables", mostTables)];
  const unknown = chosen().find((id) => !offered.includes(id));
  if (unknown !== undefined)
    throw new Unprintable(labelled(t("Ce site n’a pas ce scénario", "This site does not have this scenario"), unknown));
  if (chosen().length > mostRounds)
    throw new Unprintable(t(`Une journée a au plus ${mostRounds} rondes.`, `A day has at most ${mostRounds} rounds.`));
  if (!chosen().length) return [];
  const rounds = await prepareRounds(chosen().map((scenario) => ({ scenario, army: armyPA })));
  const wants = (part: string): boolean => one<HTMLInputElement>(`[data-part=${part}]`, form).checked;
  return [
    wants("packing") && packingList(rounds, tables),
    ...(wants("booklet") ? await playersBooklet(rounds) : []),
    ...(wants("sheets")
      ? (
          await Promise.all(
            rounds.map((round) =>
              roundSheets(
                round,
                Array.from({ length: tables }, (_, i) => ({ table: i + 1 })),
              ),
            ),
          )
        ).flat()
      : []),
  ];
}

function show(): Promise<void> {
  for (const [i, select] of all("select", list).entries()) select.setAttribute("aria-label", t(`Ronde ${i + 1}`, `Round ${i + 1}`));
  one<HTMLButtonElement>("[data-do=add]", form).disabled = !offered.length || chosen().length >= mostRounds;
  one<HTMLButtonElement>("[data-do=draw]", form).disabled = !offered.length;
  setParameters({ scenarios: chosen().join(","), army_pa: field("army_pa").value.trim(), tables: field("tables").value.trim() });
  return printout.show(kit);
}

for (const asked of (parameter("scenarios") ?? "").split(",", mostRounds + 1)) {
  const id = asked.trim().toLowerCase();
  const named = offered.filter((path) => path.endsWith(`/${id}`));
  if (id) addRound(named.length === 1 ? (named[0] ?? id) : id);
}
for (const name of ["army_pa", "tables"]) field(name).value = parameter(name) ?? field(name).value;
onActions(form, {
  add: () => addRound(candidates(chosen())[0] ?? ""),
  draw: drawRounds,
  remove: (source) => {
    source.closest("li")?.remove();
    one("[data-do=draw]", form).focus();
  },
});
onActions(form, { add: show, draw: show, remove: show });
form.addEventListener("input", show);
form.addEventListener("submit", (event) => event.preventDefault());
startSite(show());
