import { expect, test } from "@playwright/test";
import { codeOf, readCode } from "./codes.ts";

const game = { names: { a: "Zoé" }, facts: { zones: ["a", null, "b"] } };
const read = (pasted) => readCode(pasted, "#game=", 200);

test("a link reads the same once a messaging app has wrapped or punctuated it", async () => {
  const code = await codeOf(game);
  for (const pasted of [code, `https://club.example/#game=${code}.`, `(#game=${code.slice(0, 20)}\r\n ${code.slice(20)})`])
    expect(await read(pasted), pasted).toEqual(game);
});

test("a link that is cut anywhere is refused", async () => {
  const code = await codeOf(game);
  for (let length = 0; length < code.length; length++) await expect(read(code.slice(0, length))).rejects.toThrow("cut or damaged");
});

test("a link from a later version, or one that inflates too far, is refused", async () => {
  await expect(read((await codeOf(game)).replace("1.", "2."))).rejects.toThrow("newer version");
  await expect(read(await codeOf("a".repeat(5000)))).rejects.toThrow("cut or damaged");
});
