// Every input since power-on, which is all that a replay needs; and replays as files.
import { sameItems } from '../lab/compare.js';
import { Ending } from '../script-ending.js';
import { writeScript } from '../script-writer.js';
import { MAX_FRAMES, MAX_SCRIPT_BYTES, parseScript } from '../script.js';
import { checkSize, decodeText } from '../user-file.js';
import { element, say } from './dom.js';

export class Recording {
  ticks = 0;
  ending = new Ending();
  /** @type {{ input: Uint8Array, ticks: number }[]} it stops growing where a script must */
  #runs = [];

  /** @param {Uint8Array} input */
  add(input) {
    if (++this.ticks > MAX_FRAMES) return;
    const last = this.#runs.at(-1);
    if (last && sameItems(last.input, input)) last.ticks++;
    else this.#runs.push({ input: input.slice(), ticks: 1 });
  }

  *inputs() {
    for (const { input, ticks } of this.#runs) for (let i = 0; i < ticks; i++) yield input;
  }

  /**
   * @param {string} name
   * @param {import('../machine.js').Machine} machine
   * @param {object} [options]
   * @param {Map<number, Uint8Array>} [options.saves] in place of the machine's at power-on
   * @param {string} [options.warning] goes in the script as well as on the page
   */
  download(name, machine, { saves, warning = '' } = {}) {
    const comment = `Recorded in the page, from power-on. ${warning}`.trim();
    const { text, ticks } = writeScript({
      inputs: this.inputs(),
      ticks: this.ticks,
      machine,
      comment,
      saves,
      ending: this.ending,
    });
    const href = URL.createObjectURL(new Blob([text], { type: 'application/toml' }));
    element('a', { href, download: name }).click();
    URL.revokeObjectURL(href);
    const cut =
      ticks < this.ticks ? `; a script has no room for the other ${this.ticks - ticks}` : '';
    say(`Saved ${ticks} ticks as ${name}${cut}. ${warning}`.trim());
  }
}

/**
 * @param {File} file
 * @throws {import('../errors.js').InputError}
 */
export async function readScriptFile(file) {
  checkSize(file.name, file.size, MAX_SCRIPT_BYTES);
  return parseScript(decodeText(new Uint8Array(await file.arrayBuffer()), file.name), file.name);
}
