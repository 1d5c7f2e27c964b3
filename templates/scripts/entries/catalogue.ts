import { parameter, setParameters } from "../lib/addresses.ts";
import { drawFrom } from "../lib/dice.ts";
import { all, onActions, one } from "../lib/dom.ts";
import { dress, patch } from "../lib/patch.ts";
import { t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";

const form = one(".filters");
const choices = all<HTMLSelectElement>("select", form);
const pieces = all<HTMLInputElement>("[name=without]", form);

function filter(): void {
  const lacking = pieces.filter(({ checked }) => !checked).map(({ value }) => value);
  for (const card of all(".card")) {
    const has = (key: string, value: string): boolean => (card.dataset[key] ?? "").split(" ").includes(value);
    const fails = ({ name, value }: HTMLSelectElement): boolean => (name === "no_mechanic" ? has("mechanic", value) : !has(name, value));
    dress(card, { hidden: choices.some((choice) => choice.value && fails(choice)) || lacking.some((kind) => has("pieces", kind)) });
  }
  const left = all(".card:not([hidden])").length;
  const count =
    left === 1
      ? t("1 scénario", "1 scenario")
      : left
        ? t(`${left} scénarios`, `${left} scenarios`)
        : t("Aucun scénario ne correspond.", "No scenario matches.");
  patch(one("output", form), count);
  dress(one("[data-do=draw]", form), { disabled: !left });
  setParameters({ ...Object.fromEntries(choices.map(({ name, value }) => [name, value])), without: lacking.join(",") });
}

for (const choice of choices) {
  choice.value = parameter(choice.name)?.toLowerCase() ?? "";
  choice.selectedIndex = Math.max(choice.selectedIndex, 0);
}
for (const piece of pieces) piece.checked = !parameter("without")?.toLowerCase().split(",").includes(piece.value);
form.addEventListener("change", filter);
onActions(form, { draw: () => drawFrom(all(".card:not([hidden]) a"))?.click() });
filter();
startSite();
