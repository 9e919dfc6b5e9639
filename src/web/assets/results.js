// Runs the editor's text and shows the results as they come. Their HTML is the server's, which has escaped all text.

import { find, make } from "./dom.js";
import { ask, lines, reason } from "./server.js";
import { showTab } from "./tabs.js";

/**
 * @typedef {"examples" | "all" | {typed: string[]}} Cases
 * @typedef {{kind: "case", html: string} | {kind: "report", html: string, solved: boolean}
 *   | {kind: "error", message: string}} Update
 */

const report = find("#report", HTMLElement);
const next = find("#next", HTMLElement);

/**
 * @param {import("./workfile.js").WorkFile} file
 * @param {Cases} cases
 */
export async function run(file, cases) {
  if (report.ariaBusy === "true") return;
  report.ariaBusy = "true";
  const table = make("table", "cases", "");
  report.replaceChildren(make("p", "verdict running", "Running"), table);
  next.hidden = true;
  showTab("result");
  find(".reading", HTMLElement).scrollIntoView();
  try {
    await follow(await ask("POST", "run", { ...(await file.current()), cases }), table);
  } catch (error) {
    report.replaceChildren(make("p", "verdict warn", "! not judged"), make("p", "message", reason(error)));
  }
  report.ariaBusy = "false";
  find("#announcement", HTMLElement).textContent = find("#report .verdict", HTMLElement).textContent;
}

/**
 * @param {Response} response
 * @param {HTMLElement} table
 */
async function follow(response, table) {
  const rows = table.appendChild(document.createElement("tbody"));
  for await (const line of lines(response)) {
    /** @type {Update} */
    const update = JSON.parse(line);
    if (update.kind === "error") throw new Error(update.message);
    if (update.kind === "case") {
      rows.insertAdjacentHTML("beforeend", update.html);
      continue;
    }
    report.innerHTML = update.html;
    next.hidden = !update.solved;
    if (update.solved) find("#solved", HTMLElement).hidden = false;
    return;
  }
  throw new Error("The server stopped before the run ended.");
}
