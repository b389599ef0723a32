// Peers on a simulated network, beside a reference that waits for every input and
// never rolls back. Each tick that a peer confirms must equal the reference's.
//
// As on the console, a peer sends one packet a frame to each other peer, holding all
// of its inputs that they may lack. So loss delays an input but never drops it.
import { TICKS_PER_SECOND } from '../machine.js';
import { playersIn } from '../pad.js';
import { History, TICKED_PARTS, sameItems, sameState } from './compare.js';
import { dice } from './dice.js';
import { labMachine } from './experiment.js';
import { InputRing, Peer, copyPad } from './peer.js';

/** @import { Machine, MachineOptions, Snapshot } from '../machine.js' */
/** @import { Desync } from './compare.js' */

export const MAX_INPUT_DELAY = 10;
const FRAME_MS = 1000 / TICKS_PER_SECOND;

/**
 * @typedef {object} Link the same between every two peers; it may change during a session
 * @property {number} latency one way, in milliseconds
 * @property {number} jitter each packet takes up to this much more or less
 * @property {number} loss percent of packets
 *
 * @typedef {object} SessionOptions
 * @property {number} ticks after which each peer stops
 * @property {number} [compareFrom] the first address that counts
 * @property {Link} link
 * @property {number} inputDelay how many ticks ahead of its use a pad is read
 * @property {number} netSeed
 * @property {(tick: number) => Uint8Array} readPads a peer takes its own players' from this
 * @property {(input: Uint8Array) => void} [onConfirm] hears each tick's final input, in order
 *
 * @typedef {{ arrivesMs: number, from: number, upTo: number }} Packet
 */

/** @type {(expected: Snapshot, actual: Snapshot) => Desync['cause']} */
function hostCause({ host: expected }, { host: actual }) {
  if (!sameItems(expected.tick, actual.tick)) return 'stale-snapshot';
  if (!sameItems(expected.input, actual.input)) return 'input';
  return sameItems(expected.generator, actual.generator) ? 'memory' : 'generator';
}

/**
 * The machines for a session, not yet started: the reference, and then each peer's.
 * The reference sits where peer 1 does, since a cart may play differently with every player local.
 * It has nothing saved, and each peer has the saves of its own players.
 * @param {Parameters<typeof labMachine>[0]} experiment
 * @param {number} peers the players are dealt to them in turn
 * @param {(peer: number) => MachineOptions} optionsFor peers count from 1, after the reference
 */
export function sessionMachines(experiment, peers, optionsFor) {
  const masks = Array(peers).fill(0);
  for (let player = 0; player < experiment.players; player++) masks[player % peers] |= 1 << player;
  return [masks[0], ...masks].map((localMask, peer) => {
    const saves = new Map();
    playersIn(localMask).forEach((player, rank) => {
      const record = experiment.saves?.get(player);
      if (peer && record) saves.set(rank, record);
    });
    return labMachine(experiment, { localMask, saves, ...optionsFor(peer) });
  });
}

export class Session {
  frames = 0;
  /** @type {Desync | undefined} the first; its cause assumes that the cart is sound */
  desync;

  #given = new InputRing();
  #history = new History();

  /**
   * @param {Machine[]} machines from sessionMachines(), just booted
   * @param {SessionOptions} options
   */
  constructor([reference, ...machines], options) {
    this.options = options;
    this.roll = dice(options.netSeed);
    this.reference = reference;
    this.#history.save(0, reference);

    this.seats = machines.map((machine, index) => {
      const local = playersIn(machine.context.localMask);
      const inbox = /** @type {Packet[]} */ ([]);
      return { index, local, inbox, checked: -1, peer: new Peer(machine) };
    });
    this.peers = this.seats.map(({ peer }) => peer);
  }

  /** The last tick that every peer has confirmed, and that has been compared. */
  get checked() {
    return Math.min(...this.seats.map(({ checked }) => checked));
  }

  /**
   * Runs a sixtieth of a second on every peer.
   * @returns {boolean[]} whether each ran an update, after which a console draws
   */
  frame() {
    const nowMs = this.frames++ * FRAME_MS;
    const updated = this.seats.map((seat) => {
      const { peer } = seat;
      this.#receive(seat, nowMs);
      const corrected = peer.correct() > 0;
      const finished = peer.tick >= this.options.ticks;
      const advances = !finished && !peer.mustWait;
      if (advances) {
        this.#readPads(seat);
        peer.advance();
      } else if (!finished) peer.stalls++;
      this.#send(seat, nowMs);
      this.#check(seat);
      return corrected || advances;
    });
    this.#history.forgetBefore(this.checked);
    return updated;
  }

  /** @typedef {Session['seats'][number]} Seat */

  /** @param {Seat} seat */
  #readPads({ peer, local }) {
    const last = peer.tick + 1 + this.options.inputDelay;
    for (let tick = peer.known[local[0]] + 1; tick <= last; tick++) {
      const pads = this.options.readPads(tick);
      const given = this.#given.at(tick);
      for (const player of local) {
        copyPad(pads, given, player);
        peer.hear(player, given);
      }
    }
  }

  /** @type {(seat: Seat, nowMs: number) => void} */
  #send({ index, peer, local }, nowMs) {
    const { latency, jitter, loss } = this.options.link;
    for (const other of this.seats) {
      if (other.index === index || this.roll(10000) < loss * 100) continue;
      const arrivesMs = nowMs + latency + jitter * (this.roll(2001) / 1000 - 1);
      other.inbox.push({ arrivesMs, from: index, upTo: peer.known[local[0]] });
    }
  }

  /** @type {(seat: Seat, nowMs: number) => void} */
  #receive(seat, nowMs) {
    const { peer } = seat;
    for (const { arrivesMs, from, upTo } of seat.inbox) {
      if (arrivesMs > nowMs) continue;
      for (const player of this.seats[from].local) {
        while (peer.known[player] < upTo) peer.hear(player, this.#given.at(peer.known[player] + 1));
      }
    }
    seat.inbox = seat.inbox.filter(({ arrivesMs }) => arrivesMs > nowMs);
  }

  /** @param {Seat} seat */
  #check(seat) {
    const { reference } = this;
    const { history, confirmed } = seat.peer;
    while (seat.checked < confirmed) {
      const tick = ++seat.checked;
      if (reference.tick < tick) {
        reference.update(this.#given.at(tick));
        this.options.onConfirm?.(reference.host.input);
        this.#history.save(tick, reference);
      }
      const [expected, actual] = [this.#history.at(tick), history.at(tick)];
      if (this.desync && this.desync.tick <= tick) continue;
      if (sameState(expected, actual, TICKED_PARTS, this.options.compareFrom)) continue;
      this.desync = {
        tick,
        foundAt: seat.peer.tick,
        cause: hostCause(expected, actual),
        where: `peer ${seat.index + 1}`,
        expected: structuredClone(expected),
        actual: structuredClone(actual),
      };
    }
    // One more than a sound host needs, for the fault that restores a stale one.
    history.forgetBefore(confirmed - 1);
  }
}
