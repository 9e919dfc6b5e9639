// The tabs beside the editor. Arrow keys move between them.

import { find } from "./dom.js";

const tabs = [...find("[role=tablist]", HTMLElement).querySelectorAll("button")];

/** @param {string | null} id the panel's */
export function showTab(id) {
  for (const tab of tabs) {
    const panel = find(`#${tab.getAttribute("aria-controls")}`, HTMLElement);
    panel.hidden = panel.id !== id;
    tab.ariaSelected = String(!panel.hidden);
    tab.tabIndex = panel.hidden ? -1 : 0;
  }
}

export function setUpTabs() {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls")));
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      tabs.at(target % tabs.length)?.focus();
      tabs.at(target % tabs.length)?.click();
    });
  }
  showTab("problem");
}
