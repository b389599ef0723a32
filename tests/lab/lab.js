// Ways to run the lab from a test, in this process and through tools/zx.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { netTest } from '../../tools/host/lab/net.js';
import { zx } from '../host/probe.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const BAD_LINK = { latency: 150, jitter: 40, loss: 25 };

export function runToEnd(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export const runNet = (experiment, options) =>
  runToEnd(
    netTest(experiment, { peers: 2, link: BAD_LINK, inputDelay: 0, netSeed: 1, ...options }),
  );

/** Runs a command, and returns its JSON with its exit status. */
export function zxJson(...args) {
  const { status, stdout } = zx(...args.map(String), '--json');
  return { status, ...JSON.parse(stdout) };
}

/** Runs the cart's own compiler (WASM_CC) or linker (WASM_LD). */
export function runTool(variable, args, input) {
  const tool = execFileSync(`${ROOT}/tools/setup`, ['--print', variable], { encoding: 'utf8' });
  const [program, ...words] = tool.trim().split(' ');
  return execFileSync(program, [...words, ...args], { cwd: ROOT, encoding: 'utf8', input });
}
