import { Later } from "./later.ts";
import { type Child, el, kept, svg, type View } from "./view.ts";
import { type Call, loadModule } from "./wasm.ts";
import { t } from "./words.ts";

const quietZone = 4; // modules, as the standard asks
const codes = new Later<Call>();

export function drawCode(call: Call, text: string): View {
  const rows = call<string[]>("draw", [text]);
  if (!rows.length) return el("p", {}, t("Ce lien est trop long pour un code QR.", "This link is too long for a QR code."));
  const runs = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  const size = rows.length + 2 * quietZone;
  const frame = { class: "qr", viewBox: `${-quietZone} ${-quietZone} ${size} ${size}`, role: "img", "aria-label": t("Code QR", "QR code") };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}

/** Gives a text's code, once the module that draws it has arrived. */
export function qrCode(text: string): Child {
  const { value: call, error } = codes.get("codes", () => loadModule("codes"));
  if (call) return kept("code", text, () => drawCode(call, text));
  if (!error) return el("p", { class: "qr-place" }, t("Préparation du code QR…", "Drawing the QR code…"));
  const again = el("button", { type: "button", onclick: () => codes.forget() }, t("Réessayer", "Try again"));
  return el("p", {}, t("Le code QR n’a pas pu être dessiné. ", "The QR code could not be drawn. "), again);
}
