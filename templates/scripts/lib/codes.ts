import { fromBase64, toBase64 } from "./files.ts";
import { t } from "./words.ts";

// A code is VERSION.DATA.CHECK: JSON, deflated, in base64url, then the FNV-1a hash of DATA in base 36.

function checksum(data: string): string {
  let hash = 0x811c9dc5;
  for (const character of data) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export async function codeOf(value: unknown): Promise<string> {
  const deflated = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const data = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `1.${data}.${checksum(data)}`;
}

async function inflate(data: string, largest: number): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > largest) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const bytes = new Blob([fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit)).json();
}

/** Reads a link, or its code alone, as a messaging app may have wrapped or punctuated it. It inflates to ten times longest at most. */
export async function readCode(pasted: string, mark: string, longest: number): Promise<unknown> {
  const damaged = new Error(
    t(
      "Ce lien est coupé ou abîmé. Demandez qu’on vous le renvoie en entier.",
      "This link is cut or damaged. Ask for it to be sent again, whole.",
    ),
  );
  if (pasted.length > longest) throw damaged;
  const [, version, data = "", check] =
    /^(\d+)\.([\w-]+)\.([a-z0-9]+)[.,;:!?)>»"]*$/.exec(pasted.replace(/\s/g, "").split(mark).at(-1) ?? "") ?? [];
  if (version && version !== "1")
    throw new Error(t("Ce lien vient d’une version plus récente du site.", "This link comes from a newer version of the site."));
  if (check !== checksum(data)) throw damaged;
  return inflate(data, 10 * longest).catch(() => Promise.reject(damaged));
}
