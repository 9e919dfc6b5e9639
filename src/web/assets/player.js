// Plays the search. The server takes the steps and draws each frame.

import { find, make, onClick, typedIn } from "./dom.js";
import { ask, reason } from "./server.js";

/** Higher speeds take several steps in a frame. */
const MAX_FRAMES_A_SECOND = 20;

export class Player {
  #form = find("#trace-input", HTMLFormElement);
  #frame = find("#frame", HTMLElement);
  #playButton = find("#play", HTMLButtonElement);
  #speed = find("#speed", HTMLSelectElement);
  #step = 0;
  #event = "start";
  /** @type {symbol | null} Names the present spell of playing, so that an earlier one ends. */
  #playing = null;
  #queue = Promise.resolve();

  constructor() {
    onClick("#play", () => (this.#playing ? this.#setPlaying(null) : this.#play()));
    onClick("#back", () => this.#jump(-1));
    onClick("#step", () => this.#jump(1));
    onClick("#seek", () => this.#jump(2 ** 30));
    this.#form.addEventListener("change", (event) => event.target === this.#speed || this.#jump(-Infinity));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#jump(-Infinity);
    });
    this.#move(0);
  }

  /** Stops at each solution, as the terminal's player does. */
  async #play() {
    const spell = Symbol("playing");
    this.#setPlaying(spell);
    if (this.#event === "end") await this.#move(-Infinity);
    while (this.#playing === spell) {
      const speed = Number(this.#speed.value);
      const steps = Math.ceil(speed / MAX_FRAMES_A_SECOND);
      await Promise.all([this.#move(steps), new Promise((wake) => setTimeout(wake, (1000 * steps) / speed))]);
      const stops = ["solution", "end", "error"].includes(this.#event) || this.#frame.offsetParent === null;
      if (stops && this.#playing === spell) this.#setPlaying(null);
    }
  }

  /** @param {symbol | null} spell */
  #setPlaying(spell) {
    this.#playing = spell;
    this.#playButton.textContent = spell ? "Pause" : "Play";
    this.#frame.ariaLive = spell ? "off" : "polite";
  }

  /** @param {number} steps */
  #jump(steps) {
    this.#setPlaying(null);
    this.#move(steps);
  }

  /** @param {number} steps */
  #move(steps) {
    this.#queue = this.#queue.then(async () => {
      try {
        const move = { inputs: typedIn(this.#form), from: this.#step, to: Math.max(0, this.#step + steps) };
        const frame = await (await ask("POST", "trace", move)).json();
        [this.#step, this.#event] = [frame.step, frame.event];
        this.#frame.innerHTML = frame.html;
      } catch (error) {
        this.#event = "error";
        this.#frame.replaceChildren(make("p", "note", reason(error)));
      }
    });
    return this.#queue;
  }
}
