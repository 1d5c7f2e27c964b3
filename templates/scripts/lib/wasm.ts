import { assetURL, download } from "./addresses.ts";
import { isObject } from "./record.ts";
import { systemFor } from "./wasi.ts";
import { lang } from "./words.ts";

/** Calls a function of a Go module. Its answers are in the page's language. */
export type Call = <T>(name: string, args: unknown[], bytes?: Uint8Array) => T;

/** wasm/bridge is the other side of these. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  serve(textSize: number, bytesSize: number): void;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const loading = new Map<string, Promise<Call>>();

/** Streaming needs this type, which not every server gives. */
function compiled({ body }: Response): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

async function compile(name: string): Promise<WebAssembly.Module> {
  const early = name === "calculator" && (await globalThis.earlyDownload?.then(compiled).catch(() => undefined));
  return early || compiled(await download(assetURL(`${name}.wasm`)));
}

async function start(name: string): Promise<Call> {
  let request: Uint8Array[] = [];
  let answer = "";
  let failure: Error | undefined;
  const bytesAt = (at: number, size: number): Uint8Array<ArrayBuffer> => new Uint8Array(go.memory.buffer, at, size);
  const page = {
    request: (at: number): void => {
      for (const part of request) {
        bytesAt(at, part.length).set(part);
        at += part.length;
      }
    },
    answer: (at: number, size: number): void => {
      answer = decoder.decode(bytesAt(at, size));
    },
    number: (at: number, size: number): number => Number(decoder.decode(bytesAt(at, size))),
  };
  const crash = (printed: string): never => {
    loading.delete(name); // the next load starts it again
    failure = new Error(`${name}: ${printed}`);
    throw failure;
  };
  const instance = await WebAssembly.instantiate(await compile(name), { page, wasi_snapshot_preview1: systemFor(bytesAt, crash) });
  const go = instance.exports as unknown as Exports;
  go._initialize();
  return <T>(functionName: string, args: unknown[], bytes?: Uint8Array): T => {
    if (failure) throw failure;
    const text = encoder.encode(JSON.stringify([functionName, lang, ...args]));
    request = bytes ? [text, bytes] : [text];
    go.serve(text.length, bytes?.length ?? 0);
    const value = JSON.parse(answer);
    if (isObject(value) && value.panic) throw new Error(`${name}: ${value.panic}`);
    return value as T;
  };
}

/** Loads a module once. After a failure, the next call tries again. */
export function loadModule(name: "calculator" | "campaign" | "desk" | "codes" | "editor"): Promise<Call> {
  const module = loading.get(name) ?? start(name);
  loading.set(name, module);
  module.catch(() => loading.delete(name));
  return module;
}
