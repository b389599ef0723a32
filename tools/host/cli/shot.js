// `zx shot`: plays a script headless, as the console's player does with
// --replay, and writes a PNG of each frame that the script marks or --frames names.
import { PNG } from 'pngjs';

import { Machine } from '../machine.js';
import { Raster, SCREEN_HEIGHT, SCREEN_WIDTH } from '../raster.js';
import { inputAt, machineOptions } from '../script.js';
import { readCart } from './files.js';
import { openScript } from './open.js';
import { PictureFolder } from './picture-folder.js';
import { playScript } from './play.js';
import { printOddities } from './report.js';

/** @param {Uint8ClampedArray} rgba */
function encodePng(rgba) {
  const png = new PNG({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT });
  png.data.set(rgba);
  return PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

/**
 * @param {string} cartPath
 * @param {object} options
 * @param {string} options.replay
 * @param {string} options.out
 * @param {{ first: number, last: number }} [options.frames]
 * @param {number} options.every
 * @param {number} options.timeout
 * @param {boolean} [options.seedRandom]
 */
export async function shot(cartPath, { replay, out, frames, every, timeout, seedRandom }) {
  const cart = await readCart(cartPath, { seedRandom });
  const script = await openScript(cart, replay, { timeout, seedRandom });
  if (frames) script.length = frames.last + 1;
  else if (![...script.frames.values()].some((entry) => entry.screenshot)) {
    console.error(`note: no frame of ${replay} has screenshot = true, so give --frames`);
  }
  /** @param {number} f */
  const isChosen = (f) => (frames ? f >= frames.first : script.frames.get(f)?.screenshot);
  let chosen = 0;

  const machine = new Machine({ ...machineOptions(script), seedRandom, onLog: console.log });
  const folder = new PictureFolder(out);
  const raster = new Raster();
  const peak = { calls: 0, batches: 0 };
  /** @param {number} f */
  function runFrame(f) {
    machine.update(inputAt(script, f));
    const frame = machine.render();
    machine.audio.step();
    peak.calls = Math.max(peak.calls, frame.calls);
    peak.batches = Math.max(peak.batches, frame.batches.length);
    if (!isChosen(f) || chosen++ % every) return;

    const path = folder.add(f, encodePng(raster.paint(frame)));
    console.error(`wrote ${path} (${frame.calls} calls, ${frame.batches.length} batches)`);
  }
  try {
    playScript({ machine, module: cart.module, script, timeout }, runFrame);
    const older = folder.commit();
    if (older.length) {
      console.error(`note: ${out} also holds ${older.length} older pictures, from ${older[0]}`);
    }
  } finally {
    if (folder.discard()) console.error(`note: the run failed, so ${out} keeps its old pictures`);
    printOddities(machine);
  }
  const ending = machine.quitRequested ? ', then the cart quit' : '';
  console.error(
    `ran ${machine.tick} frames${ending}; at most ${peak.calls} calls and ${peak.batches} batches in one`,
  );
}
