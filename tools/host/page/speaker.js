// Plays the machine's sound by queueing each tick's samples end to end.
import { OUTPUT_RATE, SAMPLES_PER_TICK } from '../zx/audio.js';

// The queue starts this far ahead, to ride out a late frame, and never grows past the second.
const LEAD_SAMPLES = 3 * SAMPLES_PER_TICK;
const MAX_LEAD_SAMPLES = 10 * SAMPLES_PER_TICK;

export class Speaker {
  muted = false;

  /** @type {AudioContext | undefined} */
  #context;
  #nextSample = 0;

  /** Browsers allow sound only after a key press or a click, so call this from those. */
  wake() {
    this.#context ??= new AudioContext({ sampleRate: OUTPUT_RATE, latencyHint: 'interactive' });
    if (this.#context.state !== 'running') this.#context.resume();
  }

  /**
   * Steps the machine's sound by one tick, whether or not it can be heard.
   * @param {import('../zx/audio.js').Audio} audio
   */
  play(audio) {
    const context = this.#context;
    if (this.muted || context?.state !== 'running') return audio.step();
    const now = Math.ceil(context.currentTime * OUTPUT_RATE);
    if (this.#nextSample > now + MAX_LEAD_SAMPLES) return audio.step();
    if (this.#nextSample <= now) this.#nextSample = now + LEAD_SAMPLES;

    const buffer = context.createBuffer(2, SAMPLES_PER_TICK, OUTPUT_RATE);
    audio.step([buffer.getChannelData(0), buffer.getChannelData(1)]);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#nextSample / OUTPUT_RATE);
    this.#nextSample += SAMPLES_PER_TICK;
  }
}
