import { actionRow, button, fileButton } from "../lib/fields.ts";
import { checkSize, toBase64 } from "../lib/files.ts";
import { type Child, el } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import type { Changes } from "./open-draft.ts";
import type { Draft } from "./shapes_gen.ts";

export async function readImage(file: File): Promise<{ stem: string; extension: string; data: string }> {
  checkSize(file, 10);
  const [, typed = "", extension] = /^(.*)\.(svg|png|jpe?g|webp)$/i.exec(file.name.toLowerCase()) ?? [];
  if (!extension) throw new Error(t("Il faut une image SVG, PNG, JPEG ou WebP.", "This must be an SVG, PNG, JPEG or WebP image."));
  const words = typed
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g);
  return { stem: words?.join("-") ?? "image", extension, data: toBase64(new Uint8Array(await file.arrayBuffer())) };
}

function pagesWith({ texts }: Draft, change: (text: string) => string): Record<string, string> {
  const pages = Object.entries(texts).filter(([name, text]) => name.endsWith(".md") && text.trim());
  return Object.fromEntries(pages.map(([name, text]) => [name, change(text)]));
}

/** An image never replaces another of its name, and goes at the end of the text. */
export function withImage(draft: Draft, { stem, extension, data }: Awaited<ReturnType<typeof readImage>>): Changes {
  let name = `${stem}.${extension}`;
  for (let n = 2; (draft.images[name] ?? data) !== data; n++) name = `${stem}-${n}.${extension}`;
  const line = `![${stem.replaceAll("-", " ")}](${name})`;
  const texts = pagesWith(draft, (text) => (text.includes(`](${name})`) ? text : `${text.trimEnd()}\n\n${line}\n`));
  if (!Object.keys(texts).length) throw new Error(t("Donnez d’abord un titre au scénario.", "First give the scenario a title."));
  return { texts, images: { [name]: data } };
}

/** What showed the files, or led to them, goes with them. */
export function withoutImages(draft: Draft, names: string[]): Required<Changes> {
  const isGone = (target: string): boolean =>
    names.some((name) => [name, encodeURI(name)].includes(target.replace(/^<?(\.\/)?|>?( ".*")?$/g, "")));
  const cleaned = (text: string): string =>
    text
      .replace(/\n*^!\[[^\]\n]*\]\(([^)\n]*)\)$/gm, (whole, target) => (isGone(target) ? "" : whole))
      .replace(/(!?)\[([^\]\n]*)\]\(([^)\n]*)\)/g, (whole, isImage, label, target) => (!isGone(target) ? whole : isImage ? "" : label));
  return { texts: pagesWith(draft, cleaned), images: Object.fromEntries(names.map((name) => [name, null])) };
}

export const imageFiles = ".svg,.png,.jpg,.jpeg,.webp";

export function imagesForm({ images }: Draft, add: (file: File) => void, remove: (name: string) => void): Child[] {
  const rows = Object.keys(images).map((name) =>
    el(
      "li",
      {},
      el("code", {}, name),
      button(t("Retirer", "Remove"), () => remove(name), { "aria-label": labelled(t("Retirer", "Remove"), name) }),
    ),
  );
  return [el("ul", { class: "saves" }, ...rows), actionRow(fileButton("+ Image", imageFiles, add, { name: "image" }))];
}
