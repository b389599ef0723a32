// `make bench`: node main.js BUILD_FOLDER [PART...]. docs/speed.md explains the figures.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';

import { Machine } from '../machine.js';
import { figure, now, printTable, spread, summarise } from './figures.js';
import { timeScene } from './scenes.js';
import { timePlatformer } from './template.js';
import { timeTools } from './tools.js';
import { timeWatches } from './watch.js';

const [build, ...wanted] = process.argv.slice(2);
const seed = `${randomInt(2 ** 31)}`;
const scratch = mkdtempSync(join(tmpdir(), 'plummet-bench-'));
const module = await WebAssembly.compile(readFileSync(join(build, 'plummet.wasm')));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const NATIVE = join(build, 'tools/bench');

/** @param {string[]} args */
const native = (...args) =>
  execFileSync(NATIVE, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
    .trim()
    .split('\n')
    .map((line) => line.split(' '));

/** @param {string[]} args */
const nativeSummaries = (...args) =>
  new Map(native(...args).map(([name, ...samples]) => [name, summarise(samples.map(Number))]));

function stateAddress() {
  const map = readFileSync(join(build, 'plummet.map'), 'utf8');
  const found = /^ *([0-9a-f]+) .*\broot\b/m.exec(map);
  if (!found) throw new Error('plummet.map does not have the state root');
  return parseInt(found[1], 16);
}

async function rollback() {
  const snapshots = nativeSummaries('snapshots');
  const [one, two, baseline] = [1, 2, 17].map((pages) => snapshots.get(`pages-${pages}`));
  if (!one || !two || !baseline) throw new Error('the native benchmark gave no snapshots');
  printTable('An empty cart: one rollback frame, in µs (median / 99th / worst)', [
    ['Pages', 'Frame', 'Cheaper than the baseline'],
    ['17 (the baseline)', spread(baseline), ''],
    [2, spread(two), `${figure(baseline.median / two.median)}x`],
    [1, spread(one), `${figure(baseline.median / one.median)}x`],
  ]);

  const rows = [['Scene', 'Players', 'Frame', 'Cheaper by', 'update()', 'render()', 'Host calls']];
  /** @type {(name: string, players: number, samples: Record<string, number[]>, fixed: number) => void} */
  const addRow = (name, players, samples, fixed) => {
    const frame = summarise(samples.window.map((updates) => updates + fixed));
    rows.push([
      name,
      `${players}`,
      spread(frame),
      [frame.median, frame.p99]
        .map((cost) => `${(baseline.median / cost).toFixed(1)}x`)
        .join(' / '),
      ...[samples.update, samples.render, samples.calls].map((each) => spread(summarise(each))),
    ]);
  };
  for (const [file, players, size, ...name] of native('scenes', seed, scratch)) {
    const bytes = readFileSync(join(scratch, file));
    const takes = Array.from({ length: bytes.length / +size }, (_, i) =>
      bytes.subarray(i * +size, (i + 1) * +size),
    );
    const samples = await timeScene(module, { players: +players, takes, address: stateAddress() });
    addRow(name.join(' '), +players, samples, two.median);
  }
  addRow(
    'the platformer template, in one page',
    4,
    await timePlatformer(scratch, +seed),
    one.median,
  );
  printTable('Plummet, in µs (median / 99th / worst)', rows);
}

/** @param {number} floor */
function instructionsATile(floor) {
  const out = join(scratch, 'callgrind');
  const collect = ['plan_make', 'paint_chunk'].map((name) => `--toggle-collect=${name}`);
  const flags = ['-q', '--tool=callgrind', `--callgrind-out-file=${out}`, ...collect];
  const tiles = Number(execFileSync('valgrind', [...flags, NATIVE, 'floor', `${floor}`]));
  return Number(/^summary: (\d+)/m.exec(readFileSync(out, 'utf8'))?.[1]) / tiles;
}

async function generation() {
  const times = nativeSummaries('generation', seed);
  const cell = (/** @type {string} */ name) => spread(times.get(name) ?? summarise([NaN]));
  printTable('Generation, native, in µs (median / 99th / worst)', [
    ['Floors', 'Planning a floor', 'One stage of that', 'Painting a chunk'],
    ...['campaign', 'abyss'].map((mode) => [
      mode,
      ...['plan', 'stage', 'chunk'].map((part) => cell(`${mode}-${part}`)),
    ]),
  ]);
  const floors = [1, 4, 5, 7, 9, 12, 13, 16, 19, 21]; // every builder
  printTable('Planning and painting a floor, by callgrind', [
    ['Floor', ...floors],
    ['Instructions a tile', ...floors.map((floor) => figure(instructionsATile(floor)))],
  ]);
  const inits = [];
  for (let i = 0; i < 20; i++) {
    const machine = new Machine();
    await machine.instantiate(module);
    const start = now();
    machine.init();
    inits.push((now() - start) / 1000);
  }
  console.log(`\ninit() on the reference host, in ms: ${spread(summarise(inits))}`);
}

/** @type {Record<string, () => Promise<void>>} */
const parts = {
  rollback,
  generation,
  tools: () => timeTools(build, scratch, seed),
  watch: () => timeWatches(scratch),
};
if (!wanted.every((name) => Object.hasOwn(parts, name))) {
  console.error(`bench: PARTS may be: ${Object.keys(parts).join(' ')}`);
  process.exit(2);
}
console.log(`${cpus().length} x ${cpus()[0].model}; Node ${process.version}; fresh seed ${seed}`);
for (const name of wanted.length ? wanted : Object.keys(parts)) {
  await parts[name]();
}
