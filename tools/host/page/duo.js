// Two peers side by side on the lab's network, to show rollback at work.
import { CAUSES } from '../lab/causes.js';
import { Session, sessionMachines } from '../lab/session.js';
import { IDLE, playersIn } from '../pad.js';
import { byId, setText } from './dom.js';
import { Recording } from './recording.js';

/** @import { Rig } from './main.js' */

export const PEERS = 2;
const JITTER_SHARE = 0.1;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @type {Record<string, (value: number) => string>} each slider's id, and how its value is shown */
const SLIDERS = {
  latency: (value) => `${value} ms`,
  loss: (value) => `${value}%`,
  delay: (value) => counted(value, 'tick'),
};

/** @param {string} id */
const slider = (id) => /** @type {HTMLInputElement} */ (byId(id));

export class Duo {
  recording = new Recording();
  /** @type {Uint8Array} */
  #pads = IDLE;

  /**
   * @param {Rig} rig
   * @param {{ players: number, seedRandom: boolean }} options
   */
  static async boot(rig, options) {
    const machines = sessionMachines(options, PEERS, (peer) =>
      peer ? { blind: false } : { onLog: console.log },
    );
    for (const machine of machines) {
      rig.equip(machine);
      await machine.instantiate(rig.module);
      machine.init();
    }
    return new Duo(rig, machines);
  }

  /**
   * @param {Rig} rig
   * @param {import('../machine.js').Machine[]} machines
   */
  constructor(rig, machines) {
    this.rig = rig;
    this.session = new Session(machines, {
      ticks: Infinity,
      link: { latency: 0, jitter: 0, loss: 0 },
      inputDelay: 0,
      netSeed: 1,
      readPads: () => this.#pads,
      onConfirm: (input) => {
        this.recording.add(input);
        this.recording.ending.note(machines[0]);
      },
    });
    this.machine = this.session.peers[0].machine;
  }

  /** @param {Uint8Array} pads */
  tick(pads) {
    const { options, peers } = this.session;
    const [latency, loss, delay] = Object.keys(SLIDERS).map((id) => slider(id).valueAsNumber);
    options.link = { latency, jitter: latency * JITTER_SHARE, loss };
    options.inputDelay = delay;
    this.#pads = pads;
    this.session.frame();
    this.rig.speaker.play(this.machine.audio);
    peers[1].machine.audio.step();
  }

  /** @param {string} name */
  saveReplay(name) {
    this.recording.download(name, this.machine);
  }

  show() {
    const { peers, desync, checked } = this.session;
    peers.forEach(({ machine, tick, confirmed, rollbacks, rollbackCount, stalls }, index) => {
      this.rig.screens[index].show(machine.render());
      const local = playersIn(machine.context.localMask);
      const deepest = rollbacks.reduce((most, count, depth) => (count ? depth : most), 0);
      const facts = [
        `Peer ${index + 1}: ${local.map((player) => `P${player + 1}`).join(' and ')}`,
        `guessing ${counted(tick - confirmed, 'tick')}`,
        `${counted(rollbackCount, 'rollback')}, ${deepest} deep at most`,
        counted(stalls, 'stall'),
      ];
      setText(`peer-${index + 1}`, facts.join(' · '));
    });
    for (const [id, format] of Object.entries(SLIDERS)) {
      setText(`${id}-value`, format(slider(id).valueAsNumber));
    }
    const verdict = desync
      ? `Desync at tick ${desync.tick} on ${desync.where}: ${CAUSES[desync.cause].text}`
      : `In sync to tick ${Math.max(0, checked)}`;
    setText('verdict', verdict);
    byId('verdict').classList.toggle('bad', Boolean(desync));
  }
}
