// Keeps the editor and the file on disk the same, and asks when both have changed.

import { find, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { ask, CONFLICT, reason } from "./server.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {{text: string, version: string | null}} Draft
 * @typedef {import("./highlight.js").Syntax & {
 *   name: string, title: string, extensions: string[], file: string, found: boolean
 * }} Language
 */

const SAVE_DELAY = 300;
const POLL_INTERVAL = 1500;

export class WorkFile {
  #editor = new Editor(() => this.#edited());
  #status = find("#saving", HTMLElement);
  #banner = find("#conflict", HTMLElement);
  #folder;
  /** @type {Language | null} */
  #language = null;
  /** @type {{text: string | null, version: string | null}} The file that the editor's text builds on. */
  #base = { text: null, version: null };
  /** @type {Draft | null} The other editor's file, while there is a conflict. */
  #theirs = null;
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    onClick("#take-theirs", () => this.#resolve(true));
    onClick("#keep-mine", () => this.#resolve(false));
    setInterval(() => document.hidden || this.sync(), POLL_INTERVAL);
    document.addEventListener("visibilitychange", () => this.sync());
    addEventListener("beforeunload", (event) => {
      if (this.#isUnsaved() && !this.#backUp()) event.preventDefault();
    });
  }

  /** What to judge, once any file that is being opened is there. */
  async current() {
    await this.sync();
    return { language: this.#language?.name, text: this.#editor.text };
  }

  /** @param {Language} language */
  open(language) {
    this.sync();
    return this.#inTurn(async () => {
      this.#language = this.#theirs = null;
      this.#editor.open(null, language);
      find("#file", HTMLElement).textContent = language.file;
      /** @type {Draft} */
      const file = await (await ask("GET", `code/${language.name}`)).json();
      this.#language = language;
      /** @type {Draft | null} */
      const unsaved = recall(this.#key());
      this.#base = unsaved ? { text: null, version: unsaved.version } : file;
      this.#editor.open((unsaved ?? file).text, language);
      if (unsaved) await this.#save();
    });
  }

  /** Saves what was typed, or else takes up what another editor wrote. */
  sync() {
    if (!this.#language) return this.#queue;
    return this.#inTurn(() => (this.#isUnsaved() ? this.#save() : this.#refresh()));
  }

  async #save() {
    const text = this.#editor.text;
    const response = await ask("PUT", `code/${this.#language?.name}`, {
      text,
      // No file has the empty version, so a conflict is looked at again but never won without asking.
      version: this.#theirs ? "" : this.#base.version,
    });
    const file = await response.json();
    this.#theirs = response.status === CONFLICT ? file : null;
    if (!this.#theirs) this.#base = { text, version: file.version };
    this.#backUp();
  }

  async #refresh() {
    if (!this.#language) return;
    const file = await (await ask("GET", `code/${this.#language.name}`)).json();
    if (this.#isUnsaved() || file.version === this.#base.version) return;
    [this.#base, this.#theirs] = [file, null];
    this.#editor.replace(file.text);
  }

  /** @param {boolean} takesTheirs */
  #resolve(takesTheirs) {
    const theirs = this.#theirs;
    this.#inTurn(async () => {
      if (!theirs) return;
      [this.#base, this.#theirs] = [theirs, null];
      if (takesTheirs) this.#editor.replace(theirs.text);
      else await this.#save();
      this.#backUp();
    });
  }

  #edited() {
    this.#backUp();
    this.#showState();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), SAVE_DELAY);
  }

  /** Text that is not on disk yet waits in the browser, in case the tab or the server goes first. */
  #backUp() {
    return remember(this.#key(), this.#isUnsaved() ? { text: this.#editor.text, version: this.#base.version } : null);
  }

  #key() {
    return `unsaved ${this.#folder}/${this.#language?.file}`;
  }

  #isUnsaved() {
    return this.#language !== null && this.#editor.text !== this.#base.text;
  }

  /**
   * One request at a time, so that each builds on the version that the last one left.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    this.#queue = this.#queue.then(work).then(
      () => this.#showState(),
      (error) => this.#show(this.#isUnsaved() ? `Not saved. ${reason(error)}` : reason(error), true),
    );
    return this.#queue;
  }

  #showState() {
    if (this.#theirs) this.#show("Not saved", true);
    else if (this.#isUnsaved()) this.#show("Saving", false);
    else this.#show(this.#base.version ? "Saved" : "Saved once you type", false);
  }

  /**
   * @param {string} state
   * @param {boolean} isTrouble
   */
  #show(state, isTrouble) {
    this.#banner.hidden = !this.#theirs;
    this.#status.textContent = state;
    this.#status.classList.toggle("trouble", isTrouble);
  }
}
