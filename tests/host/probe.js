// Small carts and shared plumbing for testing the host.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { ABI } from '../../tools/host/abi.js';
import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { encodePad, joinPads } from '../../tools/host/pad.js';

export { dice } from '../../tools/host/lab/dice.js';

export const scratch = mkdtempSync(join(tmpdir(), 'plummet-host-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function zx(...args) {
  const command = fileURLToPath(new URL('../../tools/zx', import.meta.url));
  return spawnSync(command, args, { encoding: 'utf8', cwd: scratch });
}

export function assertFails({ status, stderr }, expectedStatus, message) {
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /\n\s+at /, 'a stack trace');
  assert.equal(status, expectedStatus);
}

/** One tick's input, from each player's buttons: press('a', 'left+b'). */
export const press = (...players) =>
  joinPads(players.map((names) => encodePad({ buttons: names ? names.split('+') : [] })));

export function assemble(fields) {
  const source = scratchFile('probe.wat', `(module ${fields})`);
  execFileSync(process.env.WASM_AS ?? 'wasm-as', [source, '-o', `${source}.wasm`]);
  return readFileSync(`${source}.wasm`);
}

export function importOf(name, signature = ABI.get(name).signature) {
  const [, params, result = ''] = signature.replaceAll(',', '').match(/\((.*)\)(?: -> (.*))?/);
  const type = `${params && `(param ${params})`} ${result && `(result ${result})`}`;
  return `(import "env" "${name}" (func $${name} ${type}))`;
}

/** A cart with one page of memory and the given bodies for its three exports. */
export const probeCart = ({
  imports = [],
  header = '',
  extra = '',
  init = '',
  update = '',
  render = '',
}) =>
  assemble(`${header} ${imports.map((name) => importOf(name)).join('')}
    (memory $0 1) (export "memory" (memory $0)) ${extra}
    (func $init ${init}) (export "init" (func $init))
    (func $update ${update}) (export "update" (func $update))
    (func $render ${render}) (export "render" (func $render))`);

let puppetCart;

/**
 * A machine whose cart imports the whole ABI and exports it again, so that a test can make any
 * call through wasm. `init`, `update` and `render` run a function inside that export.
 */
export async function puppet({ init = () => {}, ...options } = {}) {
  const hook = '(call $debug_group_end)';
  const names = [...ABI.keys()];
  const extra = names.map((name) => `(export "${name}" (func $${name}))`).join('');
  puppetCart ??= await loadCart(
    probeCart({ imports: names, extra, init: hook, update: hook, render: hook }),
  );
  const machine = new Machine(options);
  let body = init;
  let result;
  machine.calls.debug_group_end = () => void (result = body(machine.exports, machine.memory));
  await machine.instantiate(puppetCart.module);
  machine.init();
  return {
    machine,
    call: machine.exports,
    loaded: result,
    update(work = () => {}, input = press()) {
      body = work;
      machine.update(input);
      return result;
    },
    render(work) {
      body = work;
      return machine.render();
    },
  };
}
