import "go-loader";
import { assetURL, download } from "./addresses.ts";
import { isObject } from "./record.ts";
import { lang } from "./words.ts";

/** Calls a function of a Go module. Its answers are in the page's language. */
export type Call = <T>(name: string, args: unknown[], bytes?: Uint8Array) => T;

type Serve = (request: string, ...bytes: Uint8Array[]) => string;

const loading = new Map<string, Promise<Call>>();

async function compile(name: string): Promise<WebAssembly.Module> {
  const early = name === "calculator" && (await globalThis.earlyModule);
  if (early) return early;
  // Streaming needs this type, which not every server gives.
  const { body } = await download(assetURL(`${name}.wasm`));
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

async function start(name: string): Promise<Call> {
  const go = new Go();
  go.env.GOGC = "400"; // a collection stops the page, and a few megabytes cost nothing
  const instance = await WebAssembly.instantiate(await compile(name), go.importObject);
  const serve = await new Promise<Serve>((resolve, reject) => {
    Object.assign(globalThis, { scenariumReady: resolve });
    go.run(instance).then(() => loading.delete(name), reject); // it ends only by crashing; the next load starts it again
  });
  return <T>(functionName: string, args: unknown[], bytes?: Uint8Array): T => {
    const answer = JSON.parse(serve(JSON.stringify([functionName, lang, ...args]), ...(bytes ? [bytes] : [])));
    if (isObject(answer) && answer.panic) throw new Error(`${name}: ${answer.panic}`);
    return answer as T;
  };
}

/** Loads a module once. After a failure, the next call tries again. */
export function loadModule(name: "calculator" | "campaign" | "desk" | "codes" | "editor"): Promise<Call> {
  const module = loading.get(name) ?? start(name);
  loading.set(name, module);
  module.catch(() => loading.delete(name));
  return module;
}
