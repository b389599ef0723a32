// One console on the page: played live, or from a script and then live.
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { inputAt } from '../script.js';
import { say } from './dom.js';
import { Recording } from './recording.js';

/** @import { Rig } from './main.js' */
/** @import { Script } from '../script.js' */

export class Solo {
  recording = new Recording();

  /**
   * @param {Rig} rig
   * @param {import('../machine.js').MachineOptions} options
   * @param {Script} [script]
   */
  static async boot(rig, options, script) {
    const machine = new Machine(options);
    rig.equip(machine);
    await machine.instantiate(rig.module);
    machine.init();
    return new Solo(rig, machine, script);
  }

  /**
   * @param {Rig} rig
   * @param {Machine} machine
   * @param {Script} [script]
   */
  constructor(rig, machine, script) {
    this.rig = rig;
    this.machine = machine;
    this.playback = script && new Playback(machine, script);
  }

  /** @param {Uint8Array} pads ignored while a script plays */
  tick(pads) {
    const { machine, playback } = this;
    // Recorded first, so that a replay includes the tick that trapped.
    this.recording.add(playback ? inputAt(playback.script, machine.tick) : pads);
    if (playback) playback.step();
    else machine.update(pads);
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
