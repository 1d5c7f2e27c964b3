import { redraw } from "./screen.ts";

/** Has neither member while it is on its way. */
export interface Awaited<T> {
  value?: T;
  error?: unknown;
}

/** What a view needs and must wait for. The screen is drawn again as it arrives. */
export class Later<T> {
  private readonly known = new Map<string, Awaited<T>>();

  constructor(private readonly mostKept: number = 1) {}

  get(key: string, load: () => Promise<T>): Awaited<T> {
    const known = this.known.get(key);
    if (known) return known;
    const awaited: Awaited<T> = {};
    this.known.set(key, awaited);
    for (const oldest of [...this.known.keys()].slice(0, -this.mostKept)) this.known.delete(oldest);
    load()
      .then(
        (value) => Object.assign(awaited, { value }),
        (error: unknown) => Object.assign(awaited, { error }),
      )
      .finally(() => redraw());
    return awaited;
  }

  /** Has everything asked for again. */
  forget(): void {
    this.known.clear();
  }
}
