import { el } from "../lib/dom.ts";
import { fieldRow, flagsField, keyed, numberField } from "../lib/fields.ts";
import { labelled, say, t } from "../lib/words.ts";
import { type Island, type Named, unitOf } from "./rules.ts";

/** The referee's form for borders, beaches and tables. */
export function islandForm(from: Island): { content: HTMLElement[]; value(): Island } {
  const island = structuredClone(from);
  const readers: (() => void)[] = [];
  const group = (title: string, ...content: HTMLElement[]): HTMLElement =>
    el("fieldset", { class: "fact" }, el("legend", {}, title), ...content);
  const name = ({ label }: Named): string => say(label);
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

  const { territories } = island;
  const borders = territories.slice(0, -1).map((one, i) => {
    const others = territories.slice(i + 1);
    const joined = others.filter((other) =>
      from.borders?.some((ends) => [one, other].every(({ id }) => ends.some((end) => same(end, id)))),
    );
    return { one, ...flagsField(others, name, joined) };
  });
  const beaches = flagsField(
    territories,
    name,
    territories.filter(({ beach }) => beach),
  );

  const unit = say(unitOf(island));
  const number = <K extends string>(label: string, path: string, holder: Partial<Record<K, unknown>>, key: K): HTMLElement => {
    const field = keyed(`${path}.${key}`, numberField(label, holder[key]));
    readers.push(() => Object.assign(holder, { [key]: field.value() }));
    return fieldRow(field);
  };
  const table = (title: string, path: string, faces: unknown[]): HTMLElement => {
    const fields = faces.map((pa, i) => keyed(`${path}.${i}`, numberField(String(i + 1), pa), `${title}, ${t("dé", "die")} ${i + 1}`));
    readers.push(() => faces.splice(0, faces.length, ...fields.map((field) => field.value())));
    return group(
      labelled(title, t(`${unit} selon le dé`, `${unit} by die face`)),
      el("div", { class: "faces" }, ...fields.map(({ label }) => label)),
    );
  };
  const tables = island.peoples.flatMap((people, p) => {
    const bySea = labelled(name(people), t(`${unit} par la mer`, `${unit} by sea`));
    const leaders = people.leaders.flatMap((leader, l) => {
      const [path, revived] = [`peoples.${p}.leaders.${l}`, labelled(name(leader), t("revient sur", "comes back on"))];
      return [
        ...(leader.summons ? [table(name(leader), `${path}.summons`, leader.summons)] : []),
        ...(leader.revived_on === undefined ? [] : [number(revived, path, leader, "revived_on")]),
      ];
    });
    return [
      ...(people.recruits ? [table(name(people), `peoples.${p}.recruits`, people.recruits)] : []),
      ...(people.by_sea === undefined ? [] : [number(bySea, `peoples.${p}`, people, "by_sea")]),
      ...leaders,
    ];
  });

  return {
    content: [
      ...borders.map(({ one, label }) => group(labelled(t("Frontières", "Borders"), name(one)), label)),
      group(t("Plages", "Beaches"), beaches.label),
      ...tables,
    ],
    value() {
      for (const read of readers) read();
      for (const territory of territories) territory.beach = beaches.value().includes(territory);
      island.borders = borders.flatMap(({ one, value }) => value().map(({ id }): [string, string] => [one.id, id]));
      return structuredClone(island);
    },
  };
}
