import { actionRow, aside, button } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import type { Books } from "./books.ts";
import type { ForceState } from "./shapes_gen.ts";

function retreatChoice(books: Books, force: ForceState): View {
  const beaten = { faction: force.faction, from: force.territory };
  return el(
    "div",
    { class: "task" },
    el("h3", {}, books.owner(force.faction), ` ${books.place(force.territory)}`),
    el("p", { class: "aside" }, books.troops(force.faction, force)),
    actionRow(
      ...force.refuges.map((to) => button(`→ ${books.place(to)}`, () => books.act({ do: "retreat", ...beaten, to }))),
      force.can_hide && button(t("Se cacher", "Hide"), () => books.act({ do: "hide", ...beaten })),
      !force.refuges.length &&
        button(t("Aucune retraite : anéantir", "No retreat: destroy"), () => books.act({ do: "disband", ...beaten })),
    ),
  );
}

export function retreatTasks(books: Books): Child {
  const beaten = books.state.forces.filter(({ beaten }) => beaten);
  const help = t(
    "Si deux ennemis visent le même territoire, un dé désigne le premier.",
    "If two enemies want the same territory, roll a die for who goes first.",
  );
  return [beaten.length > 1 && aside(help), beaten.map((force) => retreatChoice(books, force))];
}
