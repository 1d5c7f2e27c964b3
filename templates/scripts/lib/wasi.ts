// What Go's runtime asks of its system, by the names of WASI preview 1. A module has no file and no argument.

const [done, noSuchFile] = [0, 8];

/** A collection stops the page, and a few megabytes cost nothing. */
const environment = new TextEncoder().encode("GOGC=400\0");

/** bytesAt gives a stretch of the module's memory. onCrash hears what the runtime printed, and must throw. */
export function systemFor(
  bytesAt: (at: number, size: number) => Uint8Array<ArrayBuffer>,
  onCrash: (printed: string) => never,
): WebAssembly.ModuleImports {
  const numbers = (at: number): DataView => new DataView(bytesAt(at, 0).buffer, at);
  const put = (at: number, value: number): void => numbers(at).setUint32(0, value, true);
  let printed = "";
  const calls: Record<string, (...args: number[]) => void> = {
    args_sizes_get: (count = 0) => put(count, 0),
    environ_sizes_get: (count = 0, size = 0) => {
      put(count, 1);
      put(size, environment.length);
    },
    environ_get: (list = 0, text = 0) => {
      put(list, text);
      bytesAt(text, environment.length).set(environment);
    },
    clock_time_get: (_clock, _precision, at = 0) => {
      const nanoseconds = Math.round((performance.timeOrigin + performance.now()) * 1e6);
      numbers(at).setBigUint64(0, BigInt(nanoseconds), true);
    },
    random_get: (at = 0, size = 0) => crypto.getRandomValues(bytesAt(at, size)),
    sched_yield: () => undefined,
    poll_oneoff: (_asked, _events, _count, ready = 0) => put(ready, 0),
    // Go writes one stretch at a time.
    fd_write: (_file, stretch = 0, _count, written = 0) => {
      const [at, size] = [numbers(stretch).getUint32(0, true), numbers(stretch).getUint32(4, true)];
      printed += new TextDecoder().decode(bytesAt(at, size));
      put(written, size);
    },
    proc_exit: () => onCrash(printed),
  };
  const answerTo =
    (name: string) =>
    (...args: number[]): number => {
      calls[name]?.(...args);
      return calls[name] ? done : noSuchFile;
    };
  return new Proxy({}, { get: (_, name: string) => answerTo(name) });
}
