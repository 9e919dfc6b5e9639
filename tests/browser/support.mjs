// Starts `judge serve` in a folder of its own, and a real Chromium to look at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

// Unlike `import`, `require` looks in NODE_PATH, where .ci/install puts the package.
const { chromium } = createRequire(import.meta.url)("playwright-core");
export const JUDGE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/judge");

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // Chromium cannot use its own sandbox as root.
    chromiumSandbox: process.getuid() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export async function serve(folder, port = 0) {
  const options = { cwd: folder, stdio: ["ignore", "pipe", "ignore"] };
  const server = spawn(JUDGE, ["serve", "--root", "builtin", "--port", port], options);
  const ended = once(server, "exit");
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  assert.match(String(address), /^http:/, "judge serve did not start");
  const stop = () => {
    server.kill();
    return ended;
  };
  return { address, stop };
}

/** Opens `path`. The test fails if a script throws, breaks the page's policy or asks another host for anything. */
export async function visit(test, browser, path) {
  const folder = mkdtempSync(join(tmpdir(), "judge-page-"));
  const server = await serve(folder);
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    await server.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await page.goto(server.address + path);
  const editor = page.locator("#editor textarea:not([readonly])");
  const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  return { page, editor, sees, folder, server };
}
