import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const repository = join(import.meta.dirname, "../../..");
export const command = join(repository, ".build/e2e/scenarium");
export const builtSite = join(repository, ".build/e2e/site");

/** Tests run under a sub-path, as a project site on GitHub Pages does. */
export const base = "/club/";

export function scenarium(args, input = "") {
  return execFileSync(command, ["--lang", "en", ...args], { cwd: repository, input, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** Builds a site of one scenario, whose text starts with a word. */
export function smallSite(folder, word, path = base, more = {}) {
  const [content, out] = [join(folder, word, "content"), join(folder, word, "site")];
  mkdirSync(content, { recursive: true });
  cpSync(join(repository, "templates/starters/example"), join(content, "club/ford"), { recursive: true });
  const text = join(content, "club/ford/en.md");
  writeFileSync(text, `${readFileSync(text, "utf8")}\n${word}\n`);
  for (const [name, data] of Object.entries(more)) {
    mkdirSync(dirname(join(content, name)), { recursive: true });
    writeFileSync(join(content, name), data);
  }
  scenarium(["build", "--content", content, "--out", out, "--base-url", path]);
  return out;
}

export default function build() {
  execFileSync("go", ["build", "-o", command, "./cmd/scenarium"], { cwd: repository, stdio: "inherit" });
  scenarium(["build", "--out", builtSite, "--base-url", base]);
}
