// The page of one problem: joins the tabs, the editor, the runs and the player.

import { find, onClick, typedIn } from "./dom.js";
import { highlight } from "./highlight.js";
import { Player } from "./player.js";
import { run } from "./results.js";
import { recall, remember } from "./storage.js";
import { setUpTabs } from "./tabs.js";
import { WorkFile } from "./workfile.js";

/** @type {{languages: import("./workfile.js").Language[], lastWritten: string | null, folder: string}} */
const { languages, lastWritten, folder } = JSON.parse(find("#workbench", HTMLElement).dataset.settings ?? "");
const file = new WorkFile(folder);

/** @param {string | null} name or extension */
function languageNamed(name) {
  return languages.find((language) => language.name === name || language.extensions.includes(name ?? ""));
}

function setUpLanguages() {
  const choice = find("#language", HTMLSelectElement);
  for (const { name, title, found } of languages) {
    choice.add(Object.assign(new Option(found ? title : `${title} (not installed)`, name), { disabled: !found }));
  }
  const liked = [...[recall("language"), "python"].map(languageNamed), ...languages].find((one) => one?.found);
  const first = languageNamed(lastWritten) ?? liked ?? languages[0];
  choice.value = first.name;
  file.open(first);
  showLimits(first.name);
  choice.addEventListener("change", () => {
    remember("language", choice.value);
    file.open(languages[choice.selectedIndex]);
    showLimits(choice.value);
  });
}

/** @param {string} language */
function showLimits(language) {
  for (const line of document.querySelectorAll("li[data-language]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-language") !== language);
  }
}

function setUpRuns() {
  onClick("#run", () => run(file, "examples"));
  onClick("#submit", () => run(file, "all"));
  const ownInput = find("#own-input", HTMLFormElement);
  ownInput.addEventListener("submit", (event) => {
    event.preventDefault();
    run(file, { typed: typedIn(ownInput) });
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "s") file.sync();
    else run(file, event.shiftKey ? "all" : "examples");
  });
}

function colourListings() {
  for (const code of document.querySelectorAll("code[class^=language-]")) {
    const language = languageNamed(code.className.replace("language-", ""));
    if (language) code.replaceChildren(highlight(code.textContent, language));
  }
}

setUpTabs();
setUpLanguages();
setUpRuns();
colourListings();
if (document.querySelector("#watch")) new Player();
