// The class report, as a file in Chromium, with its script and without.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { JUDGE, launch } from "./support.mjs";

const STUDENTS = 300;
const folder = mkdtempSync(join(tmpdir(), "judge-report-"));
let browser;

before(async () => {
  const roster = ["Name,Student ID"];
  mkdirSync(join(folder, "class"));
  for (let number = 1; number <= STUDENTS; number++) {
    roster.push(`Élève ${number},${5000 + number}`);
    // Every hundredth student is right, and the others' files do not build, which is quick.
    const answer = number % 100 ? "return (" : "return [0, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]";
    writeFileSync(join(folder, "class", `${5000 + number}.py`), `def totalNQueens(n):\n    ${answer}  # </script>\n`);
  }
  writeFileSync(join(folder, "roster.csv"), roster.join("\n"));
  const words = "grade class --root builtin --problem n-queens-ii --roster roster.csv --report html=report.html";
  execFileSync(JUDGE, words.split(" "), { cwd: folder });
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function open(javaScriptEnabled) {
  const page = await browser.newPage({ javaScriptEnabled });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  return page;
}

test("the table sorts and searches, and its heading and totals stay in view", async () => {
  const page = await open(true);
  const rows = page.locator(".scores tbody tr:visible");
  assert.equal(await rows.count(), STUDENTS);
  await page.getByRole("button", { name: "Total" }).click({ clickCount: 2 });
  assert.match(await rows.first().innerText(), /100 \/ 100/);
  await rows.nth(150).scrollIntoViewIfNeeded();
  const frame = await page.locator(".frame").boundingBox();
  for (const part of ["thead", "tfoot"]) {
    const { y } = await page.locator(`.scores ${part}`).boundingBox();
    assert.ok(y >= frame.y - 1 && y < frame.y + frame.height, part);
  }
  for (const words of ["eleve 217", "5217"]) {
    await page.locator("#search").fill(words);
    assert.deepEqual(await rows.locator("th").allInnerTexts(), ["Élève 217"]);
  }
});

test("with no script, a bar leads to its students and on to their code", async () => {
  const page = await open(false);
  assert.equal(await page.locator("#search").isVisible(), false);
  await page.locator(".histogram a").last().click();
  assert.deepEqual(await page.locator(".band:visible a").allInnerTexts(), ["Élève 100", "Élève 200", "Élève 300"]);
  await page.locator(".band:visible a").first().click();
  await page.locator(".submission[open] .code summary").click();
  assert.match(await page.locator(".code[open] code").innerText(), /352\]\[n\] {2}# <\/script>/);
});
