// Saves, taken apart and put together from the tables in docs/saves.md alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { boot } from './cart.js';

const kept = (name) => new Uint8Array(readFileSync(new URL(name, import.meta.url)));

// Laid out from the format's table, with every record set and a key that no cart knows.
export const VERSION_1 = kept('version-1.save');
// Written by the first released cart, on the console's own player.
export const PLAYED = kept('version-1-played.save');
// Format 2, written on the console's own player, which was then killed on floor 3.
export const KILLED = kept('version-2-played.save');

const fnv = (bytes) =>
  bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
export const keyOf = (name) => fnv(Buffer.from(name));

const keysIn = (bytes) =>
  Array.from({ length: bytes.length / 4 }, (_, i) => bytes.readUInt32LE(4 * i));

const recordsIn = (bytes) => ({
  deepest: bytes.readUInt16LE(0),
  deepestAbyss: bytes.readUInt16LE(2),
  mostGold: bytes.readUInt32LE(4),
  fastestWin: bytes.readUInt32LE(8),
  runs: bytes.readUInt32LE(12),
  deaths: bytes.readUInt32LE(16),
  wins: bytes.readUInt32LE(20),
});

export function decodeFormat1(bytes) {
  const save = Buffer.from(bytes);
  assert.equal(save.toString('latin1', 0, 6), 'PLMT\x01\0');
  assert.equal(save.readUInt32LE(40), fnv(save.subarray(48)));
  assert.equal(save.readUInt32LE(44), fnv(save.subarray(0, 44)));
  const [optionsOff, lessons] = save.subarray(8);
  return { optionsOff, lessons, ...recordsIn(save.subarray(12)), keys: keysIn(save.subarray(48)) };
}

/** The contents of each section, by name. */
export function sectionsOf(bytes) {
  const save = Buffer.from(bytes);
  assert.equal(save.toString('latin1', 0, 6), 'PLMT\x02\0');
  const sections = {};
  for (let at = 6, end; at < save.length; at = end) {
    end = at + 12 + save.readUInt32LE(at + 8);
    assert.equal(save.readUInt32LE(at), fnv(save.subarray(at + 4, end)));
    sections[save.toString('latin1', at + 4, at + 8)] = save.subarray(at + 12, end);
  }
  return sections;
}

export function saveOf(sections, version = 2) {
  const parts = Object.entries(sections).map(([name, contents]) => {
    const section = Buffer.concat([Buffer.alloc(12), contents]);
    section.write(name, 4, 'latin1');
    section.writeUInt32LE(contents.length, 8);
    section.writeUInt32LE(fnv(section.subarray(4)), 0);
    return section;
  });
  return new Uint8Array(Buffer.concat([Buffer.from('PLMT'), Buffer.of(version, 0), ...parts]));
}

export function decode(bytes) {
  const { OPTS, RECS = Buffer.alloc(28), JRNL = Buffer.alloc(0) } = sectionsOf(bytes);
  const [optionsOff, lessons] = OPTS.subarray(4);
  return { optionsOff, lessons, ...recordsIn(RECS.subarray(4)), keys: keysIn(JRNL) };
}

export const EMPTY = decode(saveOf({ OPTS: Buffer.alloc(8) }));

/** The saved run, if there is one. */
export function runOf(bytes) {
  const run = bytes && sectionsOf(bytes).CONT;
  if (!run) return undefined;
  let at = 32;
  const players = Array.from({ length: run[25] }, () => {
    const player = run.subarray(at, (at += 20 + 4 * run.readUInt32LE(at + 16)));
    const [health, bombs, ropes] = player.subarray(12);
    const [gold, held] = keysIn(player);
    return { gold, held, health, bombs, ropes, gear: keysIn(player.subarray(20)) };
  });
  assert.equal((run.length - at) % 8, 0);
  const story = keysIn(run.subarray(at));
  return { seed: run.readUInt32LE(12), floor: run.readUInt16LE(22), players, story };
}

/** A save with only a run of the campaign in it. */
export function saveWithRun({ seed = 1, floor, generator, players }) {
  const head = Buffer.alloc(32);
  head.writeUInt32LE(77, 8);
  head.writeUInt32LE(seed, 12);
  head.writeUInt32LE(1000, 16);
  head.writeUInt16LE(generator, 20);
  head.writeUInt16LE(floor, 22);
  head[25] = players.length;
  const party = players.map(({ gold = 0, held = 0, health, bombs = 0, ropes = 0, gear = [] }) => {
    const words = [gold, held, 0, health | (bombs << 8) | (ropes << 16), gear.length, ...gear];
    return Buffer.from(Uint32Array.from(words).buffer);
  });
  return saveOf({ OPTS: Buffer.alloc(8), CONT: Buffer.concat([head, ...party]) });
}

/** A console whose first local player has this save, and the ticks on which it writes. */
export async function bootWith(save, options = {}) {
  const records = new Map(save ? [[0, save]] : []);
  const writes = [];
  const set = (rank, record) => {
    records.set(rank, record);
    writes.push(session.machine.tick);
  };
  const session = await boot({ ...options, saves: { get: (rank) => records.get(rank), set } });
  return { ...session, records, writes, saved: (rank = 0) => decode(records.get(rank)) };
}
