import { dataURL, download } from "../lib/addresses.ts";
import { say } from "../lib/words.ts";
import { Rules } from "./rules.ts";
import type { Scenario, Sheet } from "./shapes_gen.ts";

export interface Published {
  title: string;
  sheet: Sheet;
}

/** Remembers what was fetched, but not a failure. */
function once<T>(load: (path: string) => Promise<T>): (path: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (path) => {
    const loading = known.get(path) ?? load(path);
    known.set(path, loading);
    loading.catch(() => known.delete(path));
    return loading;
  };
}

/** Fetches a scenario's sheet, by its present or a former path. */
export const scenarioAt: (path: string) => Promise<Published> = once(async (path) => {
  const { title, sheet }: Scenario & { sheet: Sheet } = await (await download(dataURL(`sheets/${path}`))).json();
  return { title: say(title), sheet };
});

export const rulesAt: (path: string) => Promise<Rules> = once(async (path) => Rules.load((await scenarioAt(path)).sheet));
