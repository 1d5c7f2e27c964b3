import { group, row } from "../lib/fields.ts";
import type { Form } from "../lib/form.ts";
import { asList, type Json, valueAt, withValue } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, say, t } from "../lib/words.ts";
import { type Island, type Named, unitOf } from "./rules.ts";

// The referee's form for borders, beaches and tables. A figure's key is its path in the island.

const nameOf = ({ label }: Named): string => say(label);
const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function territoryBoxes(form: Form, key: string, title: string, offered: Named[], ticked: Named[]): View {
  const ids = (list: Named[]): string[] => list.map(({ id }) => id);
  const labelOf = (id: string): string => say(offered.find((own) => own.id === id)?.label ?? {});
  return group(title, form.flags(key, title, ids(offered), labelOf, ids(ticked)));
}

function tables(form: Form, island: Island): Child {
  const unit = say(unitOf(island));
  const at = (path: string): Json => valueAt(island as unknown as Json, path);
  const number = (label: string, path: string): Child => at(path) !== null && row(form.number(path, label, at(path)));
  const table = (title: string, path: string): Child => {
    const faces = asList(at(path)).map((pa, i) =>
      form.number(`${path}.${i}`, String(i + 1), pa, { about: `${title}, ${t("dé", "die")} ${i + 1}` }),
    );
    return (
      faces.length > 0 && group(labelled(title, t(`${unit} selon le dé`, `${unit} by die face`)), el("div", { class: "faces" }, faces))
    );
  };
  return island.peoples.map((people, p) => [
    table(nameOf(people), `peoples.${p}.recruits`),
    number(labelled(nameOf(people), t(`${unit} par la mer`, `${unit} by sea`)), `peoples.${p}.by_sea`),
    people.leaders.map((leader, l) => [
      table(nameOf(leader), `peoples.${p}.leaders.${l}.summons`),
      number(labelled(nameOf(leader), t("revient sur", "comes back on")), `peoples.${p}.leaders.${l}.revived_on`),
    ]),
  ]);
}

export function islandFields(form: Form, island: Island): Child {
  const { territories, borders = [] } = island;
  const bordersOf = (one: Named, i: number): View => {
    const others = territories.slice(i + 1);
    const joined = others.filter((other) => borders.some((ends) => [one, other].every(({ id }) => ends.some((end) => isSame(end, id)))));
    return territoryBoxes(form, `borders ${i}`, labelled(t("Frontières", "Borders"), nameOf(one)), others, joined);
  };
  const beaches = territories.filter(({ beach }) => beach);
  return [
    territories.slice(0, -1).map(bordersOf),
    territoryBoxes(form, "beaches", t("Plages", "Beaches"), territories, beaches),
    tables(form, island),
  ];
}

export function islandIn(form: Form, from: Island): Island {
  const figures = Object.keys(form.typed).filter((key) => key.startsWith("peoples."));
  const { peoples } = figures.reduce(
    (island, key) => withValue(island, key, form.figure(key) ?? ""),
    from as unknown as Json,
  ) as unknown as Island;
  const territories = from.territories.map((own) => ({ ...own, beach: asList(form.value("beaches")).includes(own.id) }));
  const borders = from.territories.flatMap(({ id }, i) =>
    asList(form.value(`borders ${i}`)).map((other): [string, string] => [id, String(other)]),
  );
  return { ...from, peoples, territories, borders };
}
