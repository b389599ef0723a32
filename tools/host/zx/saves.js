// The save calls. A slot is a player's number in the session. It persists only
// if that player is local, and then under their rank among the local players:
// a guest's slot 2 is the record that is slot 0 when they play alone. Slots are
// outside the snapshot, so a rollback undoes no write.
import { MAX_PLAYERS, playersIn } from '../pad.js';

/** @import { Calls, Context } from './context.js' */

/**
 * Where records outlive the machine. A Map will do.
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
 * @param {Context} context
 * @param {SaveStore} store
 * @returns {Calls}
 */
export function saveCalls(context, store) {
  const localSlots = playersIn(context.localMask);
  /** @type {(Uint8Array | undefined)[]} */
  const slots = [];
  localSlots.forEach((slot, rank) => (slots[slot] = store.get(rank)));

  /** @type {(slot: number, record: Uint8Array | undefined) => number} */
  const put = (slot, record) => {
    slots[slot] = record;
    const rank = localSlots.indexOf(slot);
    if (rank < 0) return OK;
    if (record) store.set(rank, record);
    else store.delete(rank);
    return OK;
  };

  return {
    save(slot, address, length) {
      if (slot >>> 0 >= MAX_PLAYERS) return BAD_SLOT;
      const record = context.bytes(address, length);
      return record && record.length <= MAX_SAVE_BYTES ? put(slot, record.slice()) : BAD_DATA;
    },
    load(slot, address, capacity) {
      const record = slots[slot]?.subarray(0, capacity >>> 0);
      const target = record && context.bytes(address, record.length);
      if (!target) return 0;
      target.set(record);
      return record.length;
    },
    delete: (slot) => (slot >>> 0 < MAX_PLAYERS ? put(slot, undefined) : BAD_SLOT),
  };
}
