import { expect, test } from "@playwright/test";
import { rangeOf } from "./range.ts";

test("a range gives its bytes, and says where they are", async () => {
  for (const [range, status, text, where] of [
    [null, 200, "0123456789", null],
    ["bytes=0-1", 206, "01", "bytes 0-1/10"],
    ["bytes=7-", 206, "789", "bytes 7-9/10"],
    ["bytes=-2", 206, "89", "bytes 8-9/10"],
    ["bytes=8-99", 206, "89", "bytes 8-9/10"],
    ["bytes=10-", 416, "", "bytes */10"],
    ["bytes=0-1,4-5", 200, "0123456789", null],
  ]) {
    const answer = await rangeOf(new Response("0123456789"), range);
    expect([answer.status, await answer.text(), answer.headers.get("content-range")]).toEqual([status, text, where]);
  }
});
