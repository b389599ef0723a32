// What the shipped cart draws, in every layout of the screen.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import test from 'node:test';

import { Machine } from '../../tools/host/machine.js';
import { encodePad, joinPads } from '../../tools/host/pad.js';
import { Raster, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../tools/host/raster.js';
import { BUILD, MAX_BATCHES, boot, cart, randomPlay } from './cart.js';

const TILE = 16;
const CHUNK_TILES = 32;
const MAX_ATTEMPTS = 12;

// Custom run, Calm, Descend.
const CALM_RUN = 'down down down a down down a down down down a'.split(' ');

const pads = (...held) => joinPads(held.map((buttons) => encodePad({ buttons })));

/** The wall is the first batch, and each pane starts by covering itself with it. */
function panesOf({ batches: [{ quads, texture }] }) {
  return quads
    .filter(({ width, height }) => width >= SCREEN_WIDTH / 2 && height >= SCREEN_HEIGHT / 2)
    .filter(({ shading }) => shading.color >>> 8 === quads[0].shading.color >>> 8)
    .map((quad) => ({
      ...quad,
      scale: Math.round(quad.width / (quad.uSpan * texture.width)),
      period: texture.width,
      phaseX: Math.round(quad.u * texture.width),
      phaseY: Math.round(quad.v * texture.height),
    }));
}

const layoutOf = (frame) =>
  panesOf(frame)
    .map(({ width, height, scale }) => `${width}x${height}@${scale}`)
    .join(' ');

/**
 * Starts a Calm run, and yields frames while odd and even players bound off in opposite ways.
 * Each attempt has another seed, since a floor may hem them in.
 */
async function* partingWays(options, attempt) {
  const { machine, events } = await boot(options);
  for (let tick = 0; tick < attempt; tick++) machine.update(pads());
  for (const button of CALM_RUN) {
    machine.update(pads([button]));
    machine.update(pads());
  }
  while (events('floor').length === 0) machine.update(pads());
  const floor = ['show', '--seed', events('floor')[0].seed, '--floor', '1'];
  const map = execFileSync(join(BUILD, 'floors'), floor, { encoding: 'utf8' }).split('\n');
  const rows = map.slice(1).filter((row) => row.startsWith('#'));
  for (let tick = 0; tick < 900; tick++) {
    const jump = tick % 24 < 18 ? ['a'] : [];
    const [one, other] = tick < 450 ? ['right', 'left'] : ['left', 'right'];
    machine.update(pads(...[one, other, one, other].map((way) => [way, ...jump])));
    if (tick >= 12 && tick % 17 === 0) yield { frame: machine.render(), rows };
  }
}

const raster = new Raster();

/** The world alone, in black on a bright wall: a test of whether each pixel is covered. */
function coverage({ batches }) {
  const [wall, ...rest] = batches;
  const recolor = (batch, color) => ({
    ...batch,
    quads: batch.quads.map((quad) => ({ ...quad, shading: { ...quad.shading, color } })),
  });
  const bright = { ...wall, texture: { width: 1, height: 1, texels: Uint32Array.of(0xffffffff) } };
  // The rock's inside is the only other pattern. Nothing above it may hide a gap.
  const rock = rest.find(({ texture }) => texture.texels.every((texel) => texel >>> 24));
  const picture = raster.paint({
    clearColor: 0xffffffff,
    batches: [recolor(bright, 0xffffffff), recolor(rock, 0x000000ff)],
  });
  return (x, y) => picture[4 * (y * SCREEN_WIDTH + x)] === 0;
}

/**
 * Every place on the floor that a pane could be showing, pixel for pixel. The wall's pattern
 * gives its position, but only to within a whole number of repeats.
 */
function placesMatching(pane, covered, rows) {
  const [width, height] = [pane.width / pane.scale, pane.height / pane.scale];
  const isRock = (x, y) =>
    x > 0 && y > 0 && x < rows[0].length - 1 && y < rows.length - 1 && '#Gc'.includes(rows[y][x]);
  const matches = (left, top) => {
    for (let y = 0; y < pane.height; y++) {
      const row = Math.floor((top + y / pane.scale) / TILE);
      for (let x = 0; x < pane.width; x++) {
        const column = Math.floor((left + x / pane.scale) / TILE);
        if (covered(pane.x + x, pane.y + y) !== isRock(column, row)) return false;
      }
    }
    return true;
  };
  const places = [];
  for (let top = pane.phaseY; top + height <= rows.length * TILE; top += pane.period) {
    for (let left = pane.phaseX; left + width <= rows[0].length * TILE; left += pane.period) {
      if (matches(left, top)) places.push({ left, top, width });
    }
  }
  return places;
}

const WHOLE = '960x540@2';
const QUARTER = '480x270@1';
const LAYOUTS = [
  { name: 'one player', players: 1, layouts: [WHOLE] },
  { name: 'two on a screen', players: 2, layouts: [WHOLE, '480x400@1 480x400@1'] },
  { name: 'three on a screen', players: 3, layouts: [WHOLE, Array(3).fill(QUARTER).join(' ')] },
  { name: 'four on a screen', players: 4, layouts: [WHOLE, Array(4).fill(QUARTER).join(' ')] },
  { name: 'online', players: 4, localMask: 0b0100, layouts: [WHOLE] },
];

for (const { name, layouts, ...options } of LAYOUTS) {
  test(`${name}: rock covers exactly its tiles as the view pans, across chunks too`, async () => {
    const seen = new Set();
    const crossedChunks = new Set();
    for (let attempt = 0; !crossedChunks.has(layouts.at(-1)); attempt++) {
      assert.ok(attempt < MAX_ATTEMPTS, 'the players never parted across a chunk edge');
      for await (const { frame, rows } of partingWays(options, attempt)) {
        seen.add(layoutOf(frame));
        const covered = coverage(frame);
        for (const pane of panesOf(frame)) {
          const [place] = placesMatching(pane, covered, rows);
          assert.ok(place, `a pane of ${layoutOf(frame)} is no part of the floor`);
          const chunkAt = (x) => Math.floor(x / TILE / CHUNK_TILES);
          if (chunkAt(place.left) !== chunkAt(place.left + place.width - 1)) {
            crossedChunks.add(layoutOf(frame));
          }
        }
      }
    }
    assert.deepEqual([...seen], layouts);
  });
}

test('online, each peer sees the place that its player has on a split screen', async () => {
  let compared = 0;
  for (let attempt = 0; compared < 10; attempt++) {
    assert.ok(attempt < MAX_ATTEMPTS, 'the players never parted');
    const runs = [0b11, 0b01, 0b10].map((localMask) =>
      partingWays({ players: 2, localMask }, attempt),
    );
    for await (const { frame } of runs[0]) {
      const split = panesOf(frame);
      for (const player of [0, 1]) {
        const [own] = panesOf((await runs[player + 1].next()).value.frame);
        if (split.length === 1 || split[0].phaseX === split[1].phaseX) continue;
        assert.equal(own.phaseX, split[player].phaseX);
        compared++;
      }
    }
  }
});

/** A machine that also notes the colour which the cart last asked for at each draw. */
async function bootWatchingColors(players) {
  const machine = new Machine({ players, seedRandom: true });
  const { set_color: setColor, draw_sprite_region: draw } = machine.calls;
  const asked = [];
  let color;
  machine.calls.set_color = (value) => setColor((color = value >>> 0));
  machine.calls.draw_sprite_region = (...args) => (asked.push(color), draw(...args));
  await machine.instantiate(cart.module);
  machine.init();
  return { machine, asked };
}

for (const [players, maxCalls] of [
  [1, 2500],
  [2, 4000],
  [4, 4000],
]) {
  test(`${players} playing at random: within budget, and clear of the console's traps`, async (t) => {
    const { machine, asked } = await bootWatchingColors(players);
    const play = randomPlay(players, players);
    const most = { calls: 0, batches: 0 };
    for (let tick = 0; tick < 12000; tick++) {
      machine.update(play.next().value);
      if (tick % 11) continue;
      asked.length = 0;
      const { batches, calls } = machine.render();
      most.calls = Math.max(most.calls, calls);
      most.batches = Math.max(most.batches, batches.length);
      assert.equal(new Set(batches.map(({ z }) => z)).size, batches.length, 'batches share a z');
      batches
        .flatMap(({ quads }) => quads)
        .forEach(({ x, y, width, height, shading }, i) => {
          assert.equal(shading.color, asked[i], 'a stale colour');
          assert.ok([x, y, width, height].every(Number.isInteger), 'off the pixel grid');
          assert.ok(x >= 0 && y >= 0 && x + width <= SCREEN_WIDTH && y + height <= SCREEN_HEIGHT);
        });
    }
    t.diagnostic(`at most ${most.calls} calls and ${most.batches} batches`);
    assert.ok(most.calls <= maxCalls && most.batches <= MAX_BATCHES);
    assert.deepEqual([...machine.warnings.keys()], []);
  });
}
