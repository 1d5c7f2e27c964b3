import { bringIntoView } from "../lib/dom.ts";
import { dress } from "../lib/patch.ts";
import { redraw } from "../lib/screen.ts";
import { labelled, say, t } from "../lib/words.ts";
import { lastingQuestions } from "./decks.ts";
import { type Entries, lookOf, playerOf, put } from "./entries.ts";
import { askedAt, itemName } from "./facts.ts";
import { fightersAt, holderAt } from "./holders.ts";
import { pathAt } from "./rounds.ts";

/** Passes the objective to the next side. One with fighters shows its list, which a tap must not wipe. */
function tap(entries: Entries, path: string): void {
  if (fightersAt(entries, path)) {
    entries.unfolded.set(path, true);
    document.querySelector<HTMLElement>(".enlarged [data-do=enlarge]")?.click();
    redraw(() => bringIntoView(document.querySelector(`.field[data-path="${CSS.escape(path)}"]`)));
    return;
  }
  const { players } = entries;
  put(entries, path, players[players.findIndex(({ id }) => id === holderAt(entries, path)) + 1]?.id ?? null);
}

/** Makes the objectives on a page's maps show their holders, and take a tap. */
export function showHolders(shapes: SVGElement[], entries: Entries): void {
  const { round, turn } = entries.position;
  const asked = [...askedAt("", entries.sheet.facts), ...lastingQuestions(entries)];
  for (const shape of shapes) {
    const [id, item] = (shape.dataset.holder ?? "").split(".");
    const objective = asked.find(({ fact }) => fact.id === id);
    if (!objective) continue;
    const path = pathAt(objective, round, turn) + (item ? `.${item}` : "");
    const holder = playerOf(entries, holderAt(entries, path));
    const name = item ? itemName(objective.fact, Number(item)) : say(objective.fact.label);
    const onkeydown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap(entries, path);
    };
    const label = labelled(name, holder?.name ?? t("personne", "nobody"));
    dress(shape, { class: lookOf(holder), role: "button", tabindex: 0, "aria-label": label, onclick: () => tap(entries, path), onkeydown });
  }
}
