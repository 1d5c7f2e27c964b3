import { expect, test } from "@playwright/test";
import { systemFor } from "./wasi.ts";

function start() {
  const memory = new ArrayBuffer(256);
  const bytesAt = (at, size) => new Uint8Array(memory, at, size);
  const crash = (printed) => {
    throw new Error(printed);
  };
  return { bytesAt, numbers: new Uint32Array(memory), system: systemFor(bytesAt, crash) };
}

test("a module that crashes says what its runtime printed", () => {
  const { bytesAt, numbers, system } = start();
  for (const words of ["fatal error: ", "out of memory"]) {
    bytesAt(64, words.length).set(new TextEncoder().encode(words));
    numbers.set([64, words.length]);
    expect(system.fd_write(2, 0, 1, 8)).toBe(0);
    expect(numbers[2]).toBe(words.length);
  }
  expect(() => system.proc_exit(2)).toThrow("fatal error: out of memory");
});

test("a module knows the time, and has no file", () => {
  const { numbers, system } = start();
  expect(system.clock_time_get(0, 0n, 0)).toBe(0);
  expect(Math.abs(Number(new BigUint64Array(numbers.buffer)[0] / 1_000_000n) - Date.now())).toBeLessThan(60_000);
  const badFile = 8;
  expect([system.fd_prestat_get(3, 0), system.path_open(3)]).toEqual([badFile, badFile]);
});
