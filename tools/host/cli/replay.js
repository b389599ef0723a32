// `zx replay`: plays a script with its actions, snaps and assertions.
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { readCart, readScript } from './files.js';
import { finish } from './report.js';
import { drive } from './watchdog.js';

/**
 * @param {string} cartPath
 * @param {string} scriptPath
 * @param {import('./open.js').CommonOptions} options
 */
export async function replay(cartPath, scriptPath, { json, timeout, seedRandom }) {
  const cart = await readCart(cartPath, { seedRandom });
  const script = await readScript(scriptPath);
  /** @type {string[]} */
  const log = [];
  /** @param {string} line */
  const onLog = (line) => (json ? log.push(line) : console.log(line));
  const machine = new Machine({ players: script.players, seedRandom, blind: true, onLog });
  const playback = new Playback(machine, script);

  function* play() {
    machine.start(cart.module);
    while (!playback.finished) {
      yield machine.tick + 1;
      playback.step();
      machine.render();
      machine.audio.step();
    }
  }
  drive(play(), { timeout, ticks: script.length });

  const { checks, snaps } = playback;
  for (const [frame, { line, assert }] of script.frames) {
    if (!assert || frame < machine.tick) continue;
    checks.push({ frame, line, assert: assert.text, passed: false, found: 'the cart had quit' });
  }
  const failed = checks.filter(({ passed }) => !passed);
  const lines = [
    ...snaps.map(
      ({ frame, values }) =>
        `snap at frame ${frame}: ${Object.entries(values)
          .map((pair) => pair.join('='))
          .join(' ')}`,
    ),
    ...failed.map(
      ({ frame, line, assert, found }) =>
        `${scriptPath}:${line}: FAILED at frame ${frame}: ${assert}, but ${found}`,
    ),
    `ran ${machine.tick} frames; ${checks.length - failed.length} of ${checks.length} assertions held`,
  ];
  finish(
    { ok: !failed.length, frames: machine.tick, checks, snaps, log },
    { json, machine, lines },
  );
}
