import { button, el } from "../lib/dom.ts";
import { actionRow, fieldRow, formOf, keyed, numberField, type Refused, selectField, submitButton, textField } from "../lib/fields.ts";
import type { JsonObject } from "../lib/record.ts";
import { say, t } from "../lib/words.ts";
import { islandForm } from "./island-form.ts";
import { type Campaign, type CampaignPage, type Island, type People, unitOf } from "./rules.ts";

interface Entrant {
  people: People;
  place: HTMLElement;
  /** rank is the faction's place in the file. */
  value(rank: number): JsonObject;
}

function entrant(island: Island, people: People, rank: number, remove: () => void): Entrant {
  const beaches = island.territories.filter(({ beach }) => beach);
  const name = textField(t("Nom (facultatif)", "Name (optional)"));
  const territory = selectField(
    t("Territoire de départ", "Starting territory"),
    island.territories.map(({ id, label }) => [id, say(label)]),
    people.home ?? beaches[rank % beaches.length]?.id,
  );
  const pa = numberField(say(unitOf(island)), people.pa);
  const fields = [fieldRow(name, pa), fieldRow(territory), actionRow(button(t("Retirer", "Remove"), remove))];
  return {
    people,
    place: el("fieldset", { class: "task" }, el("legend", {}, say(people.label)), ...fields),
    value(rank) {
      for (const [key, field] of Object.entries({ name, territory, pa }))
        keyed(`factions.${rank}.${key}`, field, `${say(people.label)}, ${field.label.firstChild?.textContent}`);
      return { people: people.id, name: name.value(), territory: territory.value(), pa: pa.value() };
    },
  };
}

/** The form that sets a campaign up. begin gives the reason if the start is refused. */
export function startForm({ island, page }: CampaignPage, begin: (campaign: Campaign) => Refused | undefined): HTMLElement {
  let entrants: Entrant[] = [];
  const list = el("div");
  const countOf = (people: People): number => entrants.filter((other) => other.people === people).length;
  const adders = island.peoples.map((people) => ({ people, control: button(`+ ${say(people.label)}`, () => add(people)) }));
  const offer = (): void => {
    for (const { people, control } of adders) control.hidden = countOf(people) >= (people.most ?? 1);
  };
  function add(people: People): void {
    const made = entrant(island, people, countOf(people), () => {
      entrants = entrants.filter((other) => other !== made);
      made.place.remove();
      offer();
      adders.find((adder) => adder.people === people)?.control.focus();
    });
    entrants.push(made);
    list.append(made.place);
    offer();
    if (list.isConnected) made.place.querySelector("input")?.focus();
  }
  for (const people of island.peoples.slice(0, 3)) add(people);

  const name = textField(t("Nom de la campagne", "Name of the campaign"));
  const figures = islandForm(island);
  return formOf(
    () =>
      begin({
        version: 1,
        campaign: page,
        name: name.value(),
        island: figures.value(),
        factions: entrants.map(({ value }, i) => value(i)),
        log: [],
      }),
    el("h2", { tabindex: -1 }, t("Nouvelle campagne", "New campaign")),
    name.label,
    el(
      "p",
      { class: "aside" },
      t("Ajoutez ceux qui débarquent dans l’ordre de leur arrivée.", "Add those who land in the order that they arrive."),
    ),
    list,
    actionRow(...adders.map(({ control }) => control)),
    el(
      "details",
      { class: "fold" },
      el("summary", {}, t("Frontières, plages et tables", "Borders, beaches and tables")),
      ...figures.content,
    ),
    actionRow(submitButton(t("Commencer", "Start"))),
  );
}
