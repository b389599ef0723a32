// `zx replay`: plays a script with its actions, snaps and assertions.
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { machineOptions } from '../script.js';
import { readCart, readScript } from './files.js';
import { playScript } from './play.js';
import { finish } from './report.js';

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
  const machine = new Machine({ ...machineOptions(script), seedRandom, blind: true, onLog });
  const playback = new Playback(machine, script);

  playScript({ machine, module: cart.module, script, timeout }, () => {
    playback.step();
    machine.render();
    machine.audio.step();
  });

  const { checks, snaps } = playback;
  for (const [frame, { line, assert }] of script.frames) {
    if (!assert || frame < machine.tick) continue;
    checks.push({ frame, line, assert: assert.text, passed: false, found: 'the cart had quit' });
  }
  const failed = checks.filter(({ passed }) => !passed);
  const lines = [];
  for (const { frame, values } of snaps) {
    const pairs = Object.entries(values).map((pair) => pair.join('='));
    lines.push(`snap at frame ${frame}: ${pairs.join(' ')}`);
  }
  for (const { frame, line, assert, found } of failed) {
    lines.push(`${scriptPath}:${line}: FAILED at frame ${frame}: ${assert}, but ${found}`);
  }
  const held = checks.length - failed.length;
  lines.push(`ran ${machine.tick} frames; ${held} of ${checks.length} assertions held`);
  finish(
    { ok: !failed.length, frames: machine.tick, checks, snaps, log },
    { json, machine, lines },
  );
}
