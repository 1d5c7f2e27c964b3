import { assetURL, base, download } from "../lib/addresses.ts";
import { toBase64 } from "../lib/files.ts";
import type { Json } from "../lib/record.ts";
import { type Call, loadModule } from "../lib/wasm.ts";
import type { Copy, Draft, Edit, Outline, Preview, Unzipped } from "./shapes_gen.ts";

export interface Art {
  /** The shapes of each, as SVG. */
  pictograms: Record<string, string>;
  textures: string[];
}

let files: Promise<Record<string, string>> | undefined;

/** The templates and starters. They are small, so writing can begin long before the module arrives. */
function editorFiles(): Promise<Record<string, string>> {
  files ??= download(assetURL("editor.json")).then((response) => response.json());
  files.catch(() => {
    files = undefined;
  });
  return files;
}

export async function starter(name: "example" | "blank"): Promise<Draft> {
  const folder = `starters/${name}/`;
  const texts = Object.entries(await editorFiles()).flatMap(([path, text]) =>
    path.startsWith(folder) ? [[path.slice(folder.length), text]] : [],
  );
  return { pack: "club", page: "", texts: Object.fromEntries(texts), images: {} };
}

/** Gives a published file in base64. A drawing is published inside one of the site's own. */
async function publishedFile(name: string): Promise<string> {
  const response = await download(`${base}files/${encodeURIComponent(name)}`);
  if (!name.endsWith(".svg")) return toBase64(new Uint8Array(await response.arrayBuffer()));
  return /base64,([^"]*)/.exec(await response.text())?.[1] ?? "";
}

export async function copyOfPage(path: string): Promise<Draft> {
  const address = `${base}starters/${path.split("/").map(encodeURIComponent).join("/")}.json`;
  const { pack, texts, files }: Copy = await (await download(address)).json();
  const images = await Promise.all(Object.entries(files).map(async ([name, published]) => [name, await publishedFile(published)]));
  return { pack, page: "", texts, images: Object.fromEntries(images) };
}

/** The generator's own packages. A method throws what they refuse. */
export class Editor {
  readonly art: Art;

  private constructor(
    private readonly call: Call,
    templates: Record<string, string>,
  ) {
    this.art = this.ask("start", { templates });
  }

  static async load(): Promise<Editor> {
    return new Editor(...(await Promise.all([loadModule("editor"), editorFiles()])));
  }

  preview(draft: Draft): Preview {
    return this.ask("preview", { draft, base });
  }

  /** Gives an archive in base64. */
  zip(draft: Draft): string {
    return this.ask("zip", { draft });
  }

  /** Gives, in base64, the archive of a new site that holds the draft and publishes itself. */
  site(draft: Draft): string {
    return this.ask("site", { draft });
  }

  unzip(archive: string): Unzipped {
    return this.ask("unzip", { archive });
  }

  outline({ pack, page, texts }: Draft): Outline {
    return this.ask("outline", { draft: { pack, page, texts } });
  }

  /** Gives the new text of a file. */
  edit({ texts }: Draft, file: string, edits: Edit[]): string {
    return this.ask("edit", { draft: { texts: { [file]: texts[file] ?? "" } }, file, edits });
  }

  /** Gives what an example of a game must expect. */
  expect(draft: Draft, game: Json): Json {
    return this.ask("expect", { draft, game });
  }

  private ask<T>(name: string, request: object): T {
    const { value, failure } = JSON.parse(this.call<string>(name, [JSON.stringify(request)]));
    if (failure) throw new Error(failure);
    return value;
  }
}
