import { button } from "./fields.ts";
import { read } from "./storage.ts";
import type { View } from "./view.ts";
import { t } from "./words.ts";

export function saveFile(name: string, data: BlobPart, type: string = "application/json"): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([data], { type })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveJSON(name: string, data: unknown): void {
  saveFile(`${name.replaceAll("/", "-")}.json`, `${JSON.stringify(data, null, 1)}\n`);
}

/** Exports a stored entry exactly as it is. */
export function rescueButton(key: string): View {
  return button(t("Exporter", "Export"), () => saveFile(`${key.replace(":", "-")}.txt`, read(key) ?? "", "text/plain"));
}

export const jsonFiles = ".json,application/json";

export function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * 2 ** 20) throw new Error(t(`Ce fichier dépasse ${megabytes} Mo.`, `This file is over ${megabytes} MB.`));
}

export async function readJSON(file: File, megabytes: number = 10): Promise<unknown> {
  checkSize(file, megabytes);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()).normalize());
  } catch {
    throw new Error(
      t("Ce fichier n’est pas du JSON en UTF-8, ou il est incomplet.", "This file is not JSON in UTF-8, or it is cut short."),
    );
  }
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
