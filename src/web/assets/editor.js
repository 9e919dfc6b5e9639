// A see-through text box over a coloured copy of its text. Selection, undo and input methods stay the browser's own.

import { find } from "./dom.js";
import { highlight } from "./highlight.js";

export class Editor {
  #area = find("#editor textarea", HTMLTextAreaElement);
  #coloured = find("#editor .coloured", HTMLElement);
  #gutter = find("#editor .gutter", HTMLElement);
  /** @type {import("./highlight.js").Syntax} */
  #syntax = { keywords: [], hashComments: false };
  #tabLeaves = false;

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#area.addEventListener("input", () => {
      this.#draw();
      onEdit();
    });
    this.#area.addEventListener("keydown", (event) => this.#press(event));
  }

  get text() {
    return this.#area.value;
  }

  /**
   * Shows another file, with no history to undo.
   * @param {string | null} text null locks the editor
   * @param {import("./highlight.js").Syntax} syntax
   */
  open(text, syntax) {
    this.#syntax = syntax;
    this.#area.value = text ?? "";
    this.#area.readOnly = text === null;
    this.#area.setSelectionRange(0, 0);
    this.#draw();
  }

  /**
   * Replaces all the text, as one edit that can be undone.
   * @param {string} text
   */
  replace(text) {
    if (text === this.text) return;
    const [focused, caret] = [document.activeElement, this.#area.selectionStart];
    this.#area.focus({ preventScroll: true });
    this.#edit(0, this.text.length, text);
    this.#area.setSelectionRange(caret, caret);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  #draw() {
    this.#coloured.replaceChildren(highlight(`${this.text}\n`, this.#syntax));
    this.#gutter.textContent = Array.from(this.text.split("\n").keys(), (index) => index + 1).join("\n");
    // The box scrolls to the caret before the copy has grown, which would leave the two askew.
    const { scrollLeft, scrollTop } = this.#area;
    this.#area.scrollTo(0, 0);
    this.#area.closest("#editor")?.scrollBy(scrollLeft, scrollTop);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Shift") return;
    const leaves = this.#tabLeaves;
    this.#tabLeaves = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || this.#area.readOnly) return;
    const { selectionStart: start, selectionEnd: end } = this.#area;
    const before = this.text.slice(this.#lineStart(start), start);
    const unit = /^\t/m.test(this.text) ? "\t" : (this.text.match(/^ {2,4}(?=[^\s*])/m)?.[0] ?? "    ");
    const closesLevel = start === end && before.trim() === "" && before.endsWith(unit);

    if (event.key === "Tab" && !leaves) {
      if (start === end && !event.shiftKey) this.#edit(start, end, unit);
      else this.#shiftLines(unit, event.shiftKey);
    } else if (event.key === "Enter") {
      const indent = before.match(/^\s*/)?.[0] + (/[:{[(]\s*$/.test(before) ? unit : "");
      this.#edit(start, end, `\n${indent}`);
    } else if (closesLevel && (event.key === "Backspace" || event.key === "}")) {
      this.#edit(start - unit.length, end, event.key === "}" ? "}" : "");
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {string} unit
   * @param {boolean} outwards
   */
  #shiftLines(unit, outwards) {
    const { selectionStart: start, selectionEnd: end } = this.#area;
    const first = this.#lineStart(start);
    const last = `${this.text}\n`.indexOf("\n", Math.max(start, end - 1));
    const old = this.text.slice(first, last);
    const shifted = outwards
      ? old.replace(new RegExp(`^(\t| {1,${unit.length}})`, "gm"), "")
      : old.replace(/^(?=.)/gm, unit);
    if (shifted === old) return;
    this.#edit(first, last, shifted);
    const caret = Math.max(first, start + shifted.length - old.length);
    if (start === end) this.#area.setSelectionRange(caret, caret);
    else this.#area.setSelectionRange(first, first + shifted.length);
  }

  /** @param {number} position */
  #lineStart(position) {
    return this.text.slice(0, position).lastIndexOf("\n") + 1;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #edit(start, end, text) {
    this.#area.setSelectionRange(start, end);
    // Deprecated, but the only way to change the text that keeps the browser's undo history.
    if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.#area.setRangeText(text, start, end, "end");
    this.#area.dispatchEvent(new Event("input"));
  }
}
