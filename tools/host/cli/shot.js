// `zx shot`: plays a script headless, as the console's player does with
// --replay, and writes a PNG of each frame that the script marks.
import { join } from 'node:path';
import { PNG } from 'pngjs';

import { Machine } from '../machine.js';
import { Raster, SCREEN_HEIGHT, SCREEN_WIDTH } from '../raster.js';
import { inputAt } from '../script.js';
import { readCart, writeOutput } from './files.js';
import { openScript } from './open.js';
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
 * @param {{ replay: string, out: string, timeout: number, seedRandom?: boolean }} options
 */
export async function shot(cartPath, { replay, out, timeout, seedRandom }) {
  const cart = await readCart(cartPath, { seedRandom });
  const script = await openScript(cart, replay, { timeout, seedRandom });
  if (![...script.frames.values()].some((entry) => entry.screenshot)) {
    console.error(`note: no frame of ${replay} has screenshot = true`);
  }

  const machine = new Machine({ players: script.players, seedRandom, onLog: console.log });
  const raster = new Raster();
  const peak = { calls: 0, batches: 0 };
  /** @param {number} f */
  function runFrame(f) {
    machine.update(inputAt(script, f));
    const frame = machine.render();
    machine.audio.step();
    peak.calls = Math.max(peak.calls, frame.calls);
    peak.batches = Math.max(peak.batches, frame.batches.length);
    if (!script.frames.get(f)?.screenshot) return;

    const path = join(out, `frame-${String(f).padStart(6, '0')}.png`);
    writeOutput(path, encodePng(raster.paint(frame)));
    console.error(`wrote ${path} (${frame.calls} calls, ${frame.batches.length} batches)`);
  }
  try {
    playScript({ machine, module: cart.module, script, timeout }, runFrame);
  } finally {
    printOddities(machine);
  }
  const ending = machine.quitRequested ? ', then the cart quit' : '';
  console.error(
    `ran ${machine.tick} frames${ending}; at most ${peak.calls} calls and ${peak.batches} batches in one`,
  );
}
