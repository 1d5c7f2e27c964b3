import { parameter, setParameters } from "../lib/addresses.ts";
import { one, setHidden } from "../lib/dom.ts";
import { booklet } from "../print/booklet.ts";
import { Printout } from "../print/printout.ts";
import { startSite } from "../site/start.ts";

const choice = one<HTMLSelectElement>("[name=pack]");
const army = one<HTMLInputElement>("[name=army]");
const printout = new Printout();

function show(): Promise<void> {
  const isSized = "sized" in (choice.selectedOptions[0]?.dataset ?? {});
  const size = isSized ? army.value.trim() : "";
  setHidden(one("[data-army-size]"), !isSized);
  setParameters({ pack: choice.value, army: size });
  return printout.show(() => booklet(choice.value, size));
}

choice.value = parameter("pack")?.toLowerCase() ?? "";
choice.selectedIndex = Math.max(choice.selectedIndex, 0);
army.value = parameter("army") ?? "";
one("main form").addEventListener("submit", (event) => event.preventDefault());
for (const field of [choice, army]) field.addEventListener("change", show);
startSite(show());
