// The practice page, used as a learner would. .ci/run shows how to run this.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, serve, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const solution = (name) => readFileSync(`problems/n-queens/solutions/${name}`, "utf8");
const SAVED = /^Saved$/;

test("find a problem, get it wrong, see why, correct it and come back to it", async (t) => {
  const { page, editor, sees, folder } = await visit(t, browser, "");
  await page.getByRole("searchbox").fill("leetcode 51");
  await sees("#found", /\D1 problem$/);
  await page.locator(".problems a").click();
  await sees("#problem svg", "♛");
  await sees("#problem li[data-language]:not([hidden])", "in Python");

  await editor.fill(solution("wrong_answer/one_direction.py"));
  await page.getByRole("button", { name: "Submit" }).click();
  await sees(".verdict", "wrong answer");
  await sees("#report .board.given", "your board");
  await sees("#report .note", "share a diagonal");
  assert.ok((await page.locator("#report line.attack").count()) > 0);

  const right = solution("accepted/backtracking.py");
  await editor.fill(right);
  await editor.press("Control+Enter");
  await sees(".verdict", /accepted$/);
  await page.locator("#own-input input").fill("6");
  await page.getByRole("button", { name: "Run this input" }).click();
  await sees(".case", "n = 6");
  await editor.press("Control+Shift+Enter");
  await sees(".verdict", "accepted 100 / 100");

  await page.reload();
  assert.equal(await editor.inputValue(), right);
  assert.equal(readFileSync(join(folder, "n-queens.py"), "utf8"), right);
  await page.getByRole("link", { name: "Problems" }).click();
  await sees(".heading", /\D1 of \d+ solved/);
});

test("step, play and pause the search", async (t) => {
  const { page, sees } = await visit(t, browser, "problems/n-queens");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("tab", { name: "Problem" }).press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.locator("#trace-input input").fill("5");
  await press("Step");
  await sees(".step", "try row 0, column 0");
  await press("Step");
  await sees(".step", "place a queen");
  await press("Back");
  await sees(".step", "try row 0, column 0");
  await press("Next solution");
  await sees(".step", "solution 1: columns [0, 2, 4, 1, 3]");

  await press("Play");
  await sees(".step", "undo");
  await press("Pause");
  await page.getByLabel("Speed").selectOption("200");
  await press("Play");
  await sees(".step", "solution 2");
  await sees("#play", "Play");
});

test("the editor indents, colours, undoes and lets the keyboard leave", async (t) => {
  const { page, editor, sees } = await visit(t, browser, "problems/n-queens");
  await editor.fill("");
  await editor.pressSequentially("def f():\nif 1:\npass # <b>\n");
  await editor.press("Backspace");
  await editor.press("x");
  const typed = "def f():\n    if 1:\n        pass # <b>\n    x";
  assert.equal(await editor.inputValue(), typed);
  await sees("#editor .token-keyword", "def");
  await sees("#editor .token-comment", "# <b>");
  assert.equal(await page.locator(".gutter").textContent(), "1\n2\n3\n4");

  await editor.press("Control+a");
  await editor.press("Tab");
  assert.equal(await editor.inputValue(), typed.replace(/^/gm, "    "));
  await editor.press("Control+z");
  assert.equal(await editor.inputValue(), typed);

  await editor.press("Escape");
  await editor.press("Tab");
  assert.equal(await page.locator("#own-input input:focus").count(), 1);
});

test("another editor's change is taken up, or asked about when both have changed", async (t) => {
  const { page, editor, sees, folder } = await visit(t, browser, "problems/n-queens");
  const file = join(folder, "n-queens.py");
  await editor.waitFor();
  writeFileSync(file, "outside");
  await sees(".coloured", "outside");

  // Saves are held back until the other editor has written.
  const clash = async (mine, theirs) => {
    await page.route("**/code/*", (route) => route.abort());
    await editor.fill(mine);
    writeFileSync(file, theirs);
    await page.unroute("**/code/*");
    await sees("#conflict", "another editor");
    assert.equal(readFileSync(file, "utf8"), theirs);
  };
  await clash("mine", "theirs");
  await page.getByRole("button", { name: "Load the file" }).click();
  await sees(".coloured", "theirs");
  await editor.press("Control+z");
  assert.equal(await editor.inputValue(), "mine");
  await sees("#saving", SAVED);

  await clash("mine again", "theirs again");
  await page.getByRole("button", { name: "Overwrite it" }).click();
  await sees("#saving", SAVED);
  assert.equal(readFileSync(file, "utf8"), "mine again");
});

test("what is typed while the server is down is saved after a restart", async (t) => {
  const { page, editor, sees, folder, server } = await visit(t, browser, "problems/n-queens");
  await editor.waitFor();
  await server.stop();
  await editor.fill("not lost");
  await sees("#saving", "Not saved");

  const again = await serve(folder, new URL(server.address).port);
  try {
    await page.goto(`${again.address}problems/n-queens`);
    await sees("#saving", SAVED);
    assert.equal(readFileSync(join(folder, "n-queens.py"), "utf8"), "not lost");
  } finally {
    await again.stop();
  }
});
