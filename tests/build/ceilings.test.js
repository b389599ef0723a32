// The game, filled with as much content as it promises room for, still fits in memory and plays.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { randomInput } from '../../tools/host/lab/random-input.js';
import { Machine } from '../../tools/host/machine.js';
import { PROVEN, Project } from './project.js';

const CEILINGS = { KIND: 500, WORN: 64, CHAPTER: 16 };
const MIN_FREE_BYTES = 8192;
const TICKS = 3000;
const SHOWN_FROM = 1000000; // more gold than can be found
const LAST_GEAR_GIVES_ROPES = 77;

const project = Project.builtGame();

function countDefined(type) {
  const sources = project.files('src/content').filter((file) => file.endsWith('.c'));
  const text = sources.map((file) => project.read(file, 'utf8')).join('\n');
  return text.match(new RegExp(`^DEFINE_${type}\\(`, 'gm')).length;
}

// They sort after all of the real content, and so take the highest numbers.
const namesOf = (stem, count) =>
  Array.from({ length: count }, (_, i) => `ZZ_${stem}_${String(i).padStart(3, '0')}`);
const chapters = namesOf('C', CEILINGS.CHAPTER - countDefined('CHAPTER'));
const gear = namesOf('GEAR', CEILINGS.WORN - countDefined('WORN'));
const creatures = namesOf('CREATURE', CEILINGS.KIND - countDefined('KIND') - gear.length);

// A run begins in the last of these, which is the shallowest. They borrow the mines' rooms.
const chapter = (name, i) => `
DEFINE_CHAPTER(${name}) = {
    .name = {"FILLER ${i}"},
    .depth = ${chapters.length - i},
    .floors = {{.builder = BUILDER_PATH, .columns = 6, .rows = 5, .peak = 9, .crowd = 90}},
    .art = {TERRAIN_SHEETS(MINES), BACKGROUND_SHEETS(CAVE, 3)},
    .music = PIECE_MINES,
};`;

const piece = (name) => `
static void wear_${name}(Game *game, Player *player) {
    (void)game;
    player->ropes = ${name === gear.at(-1) ? LAST_GEAR_GIVES_ROPES : 1};
}
DEFINE_KIND(${name}) = {
    .text = {.name = "FILLER", .entry = "A PIECE OF GEAR THAT ONLY TAKES UP ROOM."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 1},
    .look = {.sprite = SPRITE_WORN},
};
DEFINE_WORN(${name}) = {.kind = THING_${name}, .on_tick = wear_${name}};`;

// One that is awake shows its number in the first player's gold, and dresses them in the last gear.
const creature = (name, i) => `
static void think_${name}(Game *game, Thing *thing) {
    game->players[0].gold = thing->kind == THING_${name} ? ${SHOWN_FROM} + THING_${name} : 0;
    worn_put_on(&game->players[0], THING_${gear.at(-1)});
}
DEFINE_KIND(${name}) = {
    .text = {.name = "FILLER", .epitaph = "BORED BY FILLER", .entry = "IT ONLY TAKES UP ROOM."},
    .rules = {.size_px = {12, 9}, .health = 1, .traits = CREATURE, .think = think_${name}},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 50,
               .chapters = IN(${chapters[i % chapters.length]})},
    .look = {.sprite = SPRITE_GRUB},
};`;

function addFiller() {
  const source = [
    '#include "content/chapters/define.h"',
    '#include "content/define.h"',
    '#include "game/sim/player/worn.h"',
    ...chapters.map(chapter),
    ...gear.map(piece),
    ...creatures.map(creature),
  ];
  project.write('src/content/filler.c', `${source.join('\n')}\n`);

  const borrowers = chapters.join(' ').toLowerCase();
  for (const file of project.files('assets/rooms').filter((name) => name.endsWith('.room'))) {
    const room = project.read(file, 'utf8');
    project.write(file, room.replace(/^chapters:.*\bmines\b.*/m, `$&\nchapters: ${borrowers}`));
  }
}

test('500 kinds, 64 worn items and 16 chapters leave 8 KiB free, and play', async (t) => {
  addFiller();
  assert.deepEqual(Object.keys(CEILINGS).map(countDefined), Object.values(CEILINGS));

  // The rooms are proven already: only their chapters have changed.
  const free = Number(project.make([PROVEN]).match(/(\d+) of 131072 bytes free/)[1]);
  t.diagnostic(`${free} bytes free`);
  assert.ok(free >= MIN_FREE_BYTES);

  const { module } = await loadCart(project.read('build/plummet.wasm'));
  const machine = await Machine.boot(module, { players: 4, onLog() {} });
  const inputs = randomInput(1, 4);
  const [golds, ropes] = [new Set(), new Set()];
  for (let tick = 0; tick < TICKS; tick++) {
    machine.update(inputs.next().value);
    if (tick % 10 === 0) machine.render();
    const watches = machine.inspector.values();
    golds.add(watches.get('p1/gold'));
    ropes.add(watches.get('p1/ropes'));
  }

  const header = project.read('build/gen/content.h', 'utf8');
  const numberOf = (name) => Number(header.match(`THING_${name} = (\\d+)`)[1]);
  const met = creatures.map(numberOf).filter((number) => golds.has(SHOWN_FROM + number));
  assert.ok(Math.max(...met) > 255, `the creatures that woke: ${met}`);
  assert.ok(ropes.has(LAST_GEAR_GIVES_ROPES), 'the last piece of gear never acted');
  assert.deepEqual([...machine.warnings.keys()], []);
});
