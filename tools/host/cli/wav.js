// `zx wav`: plays a script headless and writes what it sounds like.
import wavefile from 'wavefile';

import { InputError } from '../errors.js';
import { Machine, TICKS_PER_SECOND } from '../machine.js';
import { inputAt, machineOptions } from '../script.js';
import { OUTPUT_RATE, SAMPLES_PER_TICK } from '../zx/audio.js';
import { readCart } from './files.js';
import { openScript } from './open.js';
import { writeOutput } from './outputs.js';
import { playScript } from './play.js';
import { finish } from './report.js';

export const MAX_WAV_MINUTES = 30;
const FULL_SCALE = 32767;

/**
 * @param {string} cartPath
 * @param {import('./open.js').CommonOptions & { replay: string, out: string }} options
 */
export async function wav(cartPath, options) {
  const { replay, out, json, timeout, seedRandom } = options;
  const cart = await readCart(cartPath, { seedRandom });
  const script = await openScript(cart, replay, options);
  if (script.length > MAX_WAV_MINUTES * 60 * TICKS_PER_SECOND) {
    throw new InputError(`${replay}: over the limit of ${MAX_WAV_MINUTES} minutes of sound`);
  }
  const machine = new Machine({ ...machineOptions(script), seedRandom, blind: true });
  const samples = new Int16Array(script.length * SAMPLES_PER_TICK * 2);
  const sides = [0, 1].map(() => new Float32Array(SAMPLES_PER_TICK));
  let [written, peak, clipped] = [0, 0, 0];

  function keepTick() {
    for (let i = 0; i < SAMPLES_PER_TICK * 2; i++) {
      const value = sides[i & 1][i >> 1];
      peak = Math.max(peak, Math.abs(value));
      if (Math.abs(value) > 1) clipped++;
      samples[written++] = Math.round(Math.max(-1, Math.min(1, value)) * FULL_SCALE);
    }
  }
  playScript({ machine, module: cart.module, script, timeout }, (frame) => {
    machine.update(inputAt(script, frame));
    machine.render();
    machine.audio.step(sides.map((side) => side.fill(0)));
    keepTick();
  });

  const file = new wavefile.WaveFile();
  file.fromScratch(2, OUTPUT_RATE, '16', samples.subarray(0, written));
  writeOutput(out, file.toBuffer());
  const seconds = machine.tick / TICKS_PER_SECOND;
  const lines = [
    `wrote ${out}: ${seconds.toFixed(2)} s, peak ${peak.toFixed(2)}, ${clipped} samples clipped`,
  ];
  finish({ ok: true, out, seconds, peak, clipped }, { json, machine, lines });
}
