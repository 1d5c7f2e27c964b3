import { actionRow, aside, button, fold, type Options, row, submitButton } from "../lib/fields.ts";
import { Form, type Refused } from "../lib/form.ts";
import type { JsonObject } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { islandFields, islandIn } from "./island-form.ts";
import { type Campaign, type CampaignPage, type People, unitOf } from "./rules.ts";

interface Entrant {
  people: People;
  /** It stays as others are removed. */
  number: number;
  landing: string | undefined;
}

/** The form that sets a campaign up. */
export class StartForm {
  private readonly form = new Form();
  private entrants: Entrant[] = [];
  private added = 0;

  /** begin gives the reason if the start is refused. */
  constructor(
    private readonly page: CampaignPage,
    private readonly begin: (campaign: Campaign) => Refused | undefined,
  ) {
    for (const people of page.island.peoples.slice(0, 3)) this.add(people);
  }

  view(): View {
    const { form } = this;
    const { island } = this.page;
    const adder = (people: People): Child => {
      const add = (): void => {
        this.add(people);
        redraw(() => document.querySelector<HTMLElement>("[data-entrants] > :last-child input")?.focus());
      };
      return this.countOf(people) < (people.most ?? 1) && button(`+ ${say(people.label)}`, add, { key: people.id });
    };
    return form.view(
      () => this.send(),
      {},
      el("h2", { tabindex: -1 }, t("Nouvelle campagne", "New campaign")),
      form.text("name", t("Nom de la campagne", "Name of the campaign")),
      aside(t("Ajoutez ceux qui débarquent dans l’ordre de leur arrivée.", "Add those who land in the order that they arrive.")),
      el(
        "div",
        { "data-entrants": true },
        this.entrants.map((entrant) => this.fieldsOf(entrant)),
      ),
      actionRow(island.peoples.map(adder)),
      fold(t("Frontières, plages et tables", "Borders, beaches and tables"), {}, islandFields(form, island)),
      actionRow(submitButton(t("Commencer", "Start"))),
    );
  }

  private countOf(people: People): number {
    return this.entrants.filter((other) => other.people === people).length;
  }

  private add(people: People): void {
    const beaches = this.page.island.territories.filter(({ beach }) => beach);
    this.entrants.push({ people, number: this.added++, landing: people.home ?? beaches[this.countOf(people) % beaches.length]?.id });
  }

  private fieldsOf(entrant: Entrant): View {
    const { form } = this;
    const { island } = this.page;
    const { people, number, landing } = entrant;
    const [key, name] = [`factions.${number}`, say(people.label)];
    const [nameLabel, unit, place] = [
      t("Nom (facultatif)", "Name (optional)"),
      say(unitOf(island)),
      t("Territoire de départ", "Starting territory"),
    ];
    const territories: Options = island.territories.map(({ id, label }) => [id, say(label)]);
    const remove = (): void => {
      this.entrants = this.entrants.filter((other) => other !== entrant);
      redraw(() => document.querySelector<HTMLElement>("[data-entrants] + .actions button")?.focus());
    };
    return el(
      "fieldset",
      { class: "task", key },
      el("legend", {}, name),
      row(
        form.text(`${key}.name`, nameLabel, "", { about: `${name}, ${nameLabel}` }),
        form.number(`${key}.pa`, unit, people.pa, { about: `${name}, ${unit}` }),
      ),
      row(form.select(`${key}.territory`, place, territories, landing, { about: `${name}, ${place}` })),
      actionRow(button(t("Retirer", "Remove"), remove)),
    );
  }

  private send(): Refused | undefined {
    const { form, entrants, page } = this;
    const factionOf = ({ people, number }: Entrant): JsonObject => {
      const key = `factions.${number}`;
      return {
        people: people.id,
        name: form.words(`${key}.name`),
        territory: form.words(`${key}.territory`),
        pa: form.figure(`${key}.pa`) ?? "",
      };
    };
    const [name, island] = [form.words("name"), islandIn(form, page.island)];
    const refused = this.begin({ version: 1, campaign: page.page, name, island, factions: entrants.map(factionOf), log: [] });
    const fact = refused?.fact?.replace(/^factions\.(\d+)/, (_, rank) => `factions.${entrants[rank]?.number}`) ?? "";
    return refused && { ...refused, fact };
  }
}
