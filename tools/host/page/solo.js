// One console on the page: played live, or from a script and then live.
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { Ending } from '../script-ending.js';
import { inputAt } from '../script.js';
import { say } from './dom.js';
import { Recording } from './recording.js';
import { SaveHistory, endsWith } from './save-history.js';

/** @import { MachineOptions } from '../machine.js' */
/** @import { Rig } from './main.js' */
/** @import { Script } from '../script.js' */

// Mixing is slow, so catching up does only enough for old sounds to finish unheard.
const SOUNDS_END_TICKS = 150;

const WILL_NOT_REPLAY =
  'It does not replay to the same end: another tab changed the saves during this game, and a script holds them only as they were at one moment.';

export class Solo {
  recording = new Recording();

  /**
   * @param {Rig} rig
   * @param {MachineOptions} options
   * @param {Script} [script]
   */
  static async boot(rig, options, script) {
    const history = new SaveHistory(options.saves ?? new Map());
    const machine = new Machine({ ...options, saves: history });
    rig.equip(machine);
    await machine.instantiate(rig.module);
    machine.init();
    return new Solo(rig, machine, { options, history, script });
  }

  /**
   * @param {Rig} rig
   * @param {Machine} machine
   * @param {{ options: MachineOptions, history: SaveHistory, script?: Script }} origin
   */
  constructor(rig, machine, { options, history, script }) {
    this.rig = rig;
    this.machine = machine;
    this.options = options;
    this.history = history;
    this.playback = script && new Playback(machine, script);
  }

  /** Whether saveReplay() has to replay the game first. It must not tick meanwhile. */
  get needsCheck() {
    return this.history.versions.length > 0;
  }

  /** @param {string} name */
  async saveReplay(name) {
    const { machine, recording } = this;
    if (!this.needsCheck) return recording.download(name, machine);
    say('Another tab has changed the saves. Checking the replay…');
    for (const saves of [machine.savesAtPowerOn, ...this.history.versions]) {
      const options = { ...this.options, saves: new Map(saves), blind: true, onLog: undefined };
      const twin = await Machine.boot(this.rig.module, options);
      if (await endsWith(twin, recording.inputs(), machine.memory)) {
        return recording.download(name, machine, { saves });
      }
    }
    recording.download(name, machine, { warning: WILL_NOT_REPLAY });
  }

  /**
   * Plays another game's input at once, and goes on with its recording. If the cart traps on the
   * way, the recording stays whole, for the build that mends it.
   * @param {Recording} recording
   */
  catchUp(recording) {
    this.recording = recording;
    recording.ending = new Ending();
    for (const input of recording.inputs()) {
      this.machine.update(input);
      if (recording.ticks - this.machine.tick < SOUNDS_END_TICKS) this.machine.audio.step();
    }
    recording.ending.note(this.machine);
    say(`Rebuilt, and replayed to tick ${this.machine.tick}.`);
  }

  /** @param {Uint8Array} pads ignored while a script plays */
  tick(pads) {
    const { machine, playback } = this;
    // Recorded first, so that a replay includes the tick that trapped.
    this.recording.add(playback ? inputAt(playback.script, machine.tick) : pads);
    if (playback) playback.step();
    else machine.update(pads);
    this.recording.ending.note(machine);
    this.rig.speaker.play(machine.audio);
    if (!playback?.finished) return;

    const failed = playback.checks.find(({ passed }) => !passed);
    const verdict = failed
      ? ` Line ${failed.line} failed: ${failed.assert}, but ${failed.found}.`
      : '';
    say(
      `${playback.script.name} has ended.${verdict} The controls are yours, but nothing is saved until you reload.`,
    );
    this.playback = undefined;
  }

  show() {
    this.rig.screens[0].show(this.machine.render());
  }
}
