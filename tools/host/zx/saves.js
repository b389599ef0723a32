// The save calls. A slot is a player's number in the session. It persists only
// if that player is local, and then under their rank among the local players:
// a guest's slot 2 is the record that is slot 0 when they play alone. Slots are
// outside the snapshot, so a rollback undoes no write.
import { MAX_PLAYERS, playersIn } from '../pad.js';

/** @import { Calls, Context } from './context.js' */

/**
 * Where records outlive the machine. A Map will do. It is asked at every load, since
 * another tab of the page may have written to it.
 * @typedef {object} SaveStore
 * @property {(rank: number) => Uint8Array | undefined} get
 * @property {(rank: number, record: Uint8Array) => unknown} set
 * @property {(rank: number) => unknown} delete
 */

const MAX_SAVE_BYTES = 65536;
const OK = 0;
const BAD_SLOT = 1;
const BAD_DATA = 2;

/**
 * Answers a load: copies as much of a record as fits, and gives the number of bytes.
 * @type {(context: Context, record: Uint8Array | undefined, address: number, capacity: number) => number}
 */
export function copyRecord(context, record, address, capacity) {
  const part = record?.subarray(0, capacity >>> 0);
  const target = part && context.bytes(address, part.length);
  if (!target) return 0;
  target.set(part);
  return part.length;
}

/**
 * @param {Context} context
 * @param {SaveStore} store
 * @returns {Calls}
 */
export function saveCalls(context, store) {
  const localSlots = playersIn(context.localMask);
  /** @type {SaveStore} by slot: those of remote and absent players, which last until exit */
  const temporary = new Map();

  /** @type {(slot: number) => [SaveStore, number]} A slot's store, and its number in there. */
  const placeOf = (slot) =>
    localSlots.includes(slot) ? [store, localSlots.indexOf(slot)] : [temporary, slot];

  /** @type {(slot: number, record: Uint8Array | undefined) => number} */
  const put = (slot, record) => {
    const [place, index] = placeOf(slot);
    if (record) place.set(index, record);
    else place.delete(index);
    return OK;
  };

  return {
    save(slot, address, length) {
      if (slot >>> 0 >= MAX_PLAYERS) return BAD_SLOT;
      const record = context.bytes(address, length);
      return record && record.length <= MAX_SAVE_BYTES ? put(slot, record.slice()) : BAD_DATA;
    },
    load(slot, address, capacity) {
      const [place, index] = placeOf(slot);
      return copyRecord(context, place.get(index), address, capacity);
    },
    delete: (slot) => (slot >>> 0 < MAX_PLAYERS ? put(slot, undefined) : BAD_SLOT),
  };
}
