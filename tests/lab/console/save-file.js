// The console's .ncsav file: "NCSV", a version, and then a length and the bytes for each of four slots.
import assert from 'node:assert/strict';

const HEADER = Buffer.from('NCSV\x01\0\0\0', 'latin1');
const SLOTS = [0, 1, 2, 3];
const EMPTY = 0xffffffff;

/** @param {Map<number, Uint8Array>} saves by slot */
export function encodeSaveFile(saves) {
  const records = SLOTS.flatMap((slot) => {
    const length = Buffer.alloc(4);
    length.writeUInt32LE(saves.get(slot)?.length ?? EMPTY);
    return [length, saves.get(slot) ?? Buffer.alloc(0)];
  });
  return Buffer.concat([HEADER, ...records]);
}

/** @param {Buffer} file */
export function decodeSaveFile(file) {
  assert.deepEqual(file.subarray(0, HEADER.length), HEADER);
  const saves = new Map();
  let at = HEADER.length;
  for (const slot of SLOTS) {
    const length = file.readUInt32LE(at);
    at += 4;
    if (length !== EMPTY) saves.set(slot, new Uint8Array(file.subarray(at, (at += length))));
  }
  return saves;
}
