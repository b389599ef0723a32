// Times the shipped wasm in a scene. Its imports are bare functions, as cheap as the
// console's own, so that the figures are the cart's and not this host's.
import { MAX_ROLLBACK } from '../lab/experiment.js';
import { everyone } from '../pad.js';
import { now } from './figures.js';

const TAKE_TICKS = 96;
const REPEATS = 3;

// Jump, whip, and left or right; and now and then up, down, a bomb or a rope.
const OFTEN = 0x30;
const SELDOM = 0xc3;
const [LEFT, RIGHT] = [4, 8];

/**
 * The same mashing in every run.
 * @param {number} take
 * @param {number} tick
 * @param {number} player
 */
function buttonsAt(take, tick, player) {
  let bits = Math.imul(take * 4 + player + 1, 0x9e3779b1) + ((tick + 3 * player) >> 4);
  for (const shift of [16, 13, 16]) bits = Math.imul(bits ^ (bits >>> shift), 0x85ebca6b);
  return (
    ((bits >>> 8) & OFTEN) |
    ((bits >>> 8) & (bits >>> 16) & (bits >>> 23) & SELDOM) |
    (bits < 0 ? LEFT : RIGHT)
  );
}

/**
 * @param {WebAssembly.Module} module
 * @param {number} players
 */
async function boot(module, players) {
  const buttons = new Int32Array(players);
  const counter = { calls: 0 };
  /** @type {Record<string, (player: number) => number>} */
  const known = {
    player_count: () => players,
    local_player_mask: () => everyone(players),
    buttons_held: (player) => buttons[player],
  };
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  const other = () => (counter.calls++, 0);
  const env = Object.fromEntries(names.map((name) => [name, known[name] ?? other]));
  /** @type {Record<string, any>} */
  const cart = (await WebAssembly.instantiate(module, { env })).exports;
  cart.init();
  return { cart, buttons, counter, memory: new Uint8Array(cart.memory.buffer) };
}

/**
 * Every tick is timed a few times from the same state, and the least is kept: the cart does the
 * same work each time, so any excess is the machine's. A worst case is then the cart's own.
 * @param {WebAssembly.Module} module
 * @param {{ players: number, takes: Uint8Array[], address: number }} scene
 */
export async function timeScene(module, { players, takes, address }) {
  const { cart, buttons, counter, memory } = await boot(module, players);
  const booted = memory.slice();
  const snapshot = memory.slice();
  /** @type {Record<'update' | 'render' | 'calls' | 'window', number[]>} */
  const samples = { update: [], render: [], calls: [], window: [] };
  takes.forEach((state, take) => {
    const update = new Array(TAKE_TICKS).fill(Infinity);
    const render = new Array(TAKE_TICKS).fill(Infinity);
    // The first take runs more often, until the engine has optimised the code.
    for (let repeat = take ? 0 : -10 * REPEATS; repeat < REPEATS; repeat++) {
      memory.set(booted);
      memory.set(state, address);
      for (let tick = 0; tick < TAKE_TICKS; tick++) {
        buttons.forEach((_, player) => (buttons[player] = buttonsAt(take, tick, player)));
        snapshot.set(memory); // as the console does, which leaves the caches as it would
        const start = now();
        cart.update();
        update[tick] = Math.min(update[tick], now() - start);
        if (tick % MAX_ROLLBACK !== MAX_ROLLBACK - 1) continue;
        counter.calls = 0;
        const before = now();
        cart.render();
        render[tick] = Math.min(render[tick], now() - before);
        if (repeat === 0) samples.calls.push(counter.calls);
      }
    }
    samples.update.push(...update);
    samples.render.push(...render.filter(Number.isFinite));
    for (let tick = MAX_ROLLBACK; tick <= TAKE_TICKS; tick++) {
      samples.window.push(update.slice(tick - MAX_ROLLBACK, tick).reduce((a, b) => a + b));
    }
  });
  return samples;
}
