// Stops the game's clock while the players are away from it. The cart is not told.
// Only a window that has the focus runs, so two never load and save at the same moment.
import { byId, setText } from './dom.js';

const isInFront = () => document.hasFocus() && !document.hidden;

/** Resolves once this is the window that the player is using. */
export async function untilInFront() {
  while (!isInFront()) await new Promise((resolve) => requestAnimationFrame(resolve));
}

export class Pause {
  active = false;
  #reason = '';

  /** @param {() => void} onBegin */
  constructor(onBegin) {
    this.onBegin = onBegin;
    for (const type of ['blur', 'contextmenu']) addEventListener(type, () => this.begin());
    document.addEventListener('visibilitychange', () => document.hidden && this.begin());
    byId('resume').onclick = () => this.end();
  }

  /** @param {string} [reason] a sentence, where it is not plain to see */
  begin(reason = '') {
    this.active = true;
    this.#reason = reason || this.#reason;
    this.onBegin();
  }

  end() {
    if (isInFront()) [this.active, this.#reason] = [false, ''];
  }

  /**
   * Call once a frame.
   * @param {boolean} quiet whether the page is saying something else, which the notice would contradict
   */
  update(quiet) {
    if (!this.active && !isInFront()) this.begin();
    byId('paused').hidden = !this.active || quiet;
    if (!this.active) return;
    const how = isInFront() ? 'Press' : 'Click the game, then press';
    setText('pause-hint', `${this.#reason} ${how} a key or a gamepad button to play on.`.trim());
  }
}
