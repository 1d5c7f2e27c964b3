import type { Shelf } from "../game/shapes_gen.ts";
import { parameter, setParameters } from "../lib/addresses.ts";
import { dataIn, one } from "../lib/dom.ts";
import { choice, field, keypad, type Options, textInput } from "../lib/fields.ts";
import { mount } from "../lib/screen.ts";
import { type Child, el } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { booklet } from "../print/booklet.ts";
import { Printout } from "../print/printout.ts";
import { startSite } from "../site/start.ts";

const packs = dataIn<Shelf[] | null>("[data-packs]") ?? [];
const printout = new Printout();

function view(): Child {
  const pack = packs.find(({ id }) => id === parameter("pack")?.toLowerCase()) ?? packs[0];
  if (!pack) return undefined;
  const size = (pack.sized && parameter("army")?.trim()) || "";
  const { print, notices, pages } = printout.of(`${pack.id} ${size}`, () => booklet(pack.id, size));
  const options: Options = packs.map(({ id, title }) => [id, title]);
  const sizing = { ...keypad(), name: "army", placeholder: t("habituel", "usual") };
  const form = el(
    "form",
    { class: "paste", onsubmit: (event) => event.preventDefault() },
    field(
      "Pack",
      choice(options, pack.id, (id) => setParameters({ pack: id }), { name: "pack" }),
    ),
    pack.sized &&
      field(
        t("Format", "Army size"),
        textInput(size, (army) => setParameters({ pack: pack.id, army }), sizing),
      ),
    print,
  );
  return [el("div", { class: "screen" }, form, notices), pages];
}

mount(one("[data-screen]"), view);
startSite();
