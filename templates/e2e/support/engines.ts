import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

// Playwright drives only its own builds of Firefox and WebKit. These drive the system's, with the same few verbs.

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", process.env.WEBKIT, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass();
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const ask = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const perform = (type, actions) => ask("actions", { actions: [{ type, id: type, actions }] });
  return {
    visit: (url) => ask("url", { url }),
    reload: () => ask("refresh"),
    run: (script, argument) => ask("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    clickAt: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      ),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => process.kill(-driver.pid)),
  };
}

export const engines = { firefox, webkit };
