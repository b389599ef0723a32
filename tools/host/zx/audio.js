// Sixteen effect channels and one for music, playing mono 16-bit sounds at
// 22,050 Hz. The channels are part of a snapshot, but their playheads move only
// in step(), which the console runs once per drawn frame and never when it
// re-simulates.
import { TICKS_PER_SECOND } from './system.js';

/** @import { Calls, Context } from './context.js' */

export const OUTPUT_RATE = 44100;
export const SAMPLES_PER_TICK = OUTPUT_RATE / TICKS_PER_SECOND;
const SOURCE_STEP = 22050 / OUTPUT_RATE;

const EFFECT_CHANNELS = 16;
const MUSIC_CHANNEL = EFFECT_CHANNELS;
const MUSIC_TYPE_PCM = 1;

// A channel's fields. SOUND is 0 when it is idle; POSITION counts source samples.
const [SOUND, POSITION, LOOPING, VOLUME, PAN, FIELDS] = [0, 1, 2, 3, 4, 5];
export const CHANNEL_WORDS = (EFFECT_CHANNELS + 1) * FIELDS;

/** @type {(value: number, min: number) => number} NaN becomes the minimum. */
const clamp = (value, min) => (value > min ? Math.min(value, 1) : min);

/**
 * Equal-power panning; the console's table is within 1% of it.
 * @param {number} pan
 */
const panGains = (pan) => [Math.cos, Math.sin].map((side) => side(((pan + 1) * Math.PI) / 4));

export class Audio {
  /** @type {Int16Array[]} by handle, less one */
  sounds = [];
  // On a machine that nobody listens to, no sound ever ends, which is not the cart's fault.
  #isHeard = false;

  /**
   * @param {Context} context
   * @param {Float64Array} words CHANNEL_WORDS of snapshot state
   */
  constructor(context, words) {
    this.context = context;
    this.channels = Array.from({ length: EFFECT_CHANNELS + 1 }, (_, index) =>
      words.subarray(index * FIELDS, (index + 1) * FIELDS),
    );
  }

  /** The sound on each channel, music last; 0 where it is idle. */
  playing() {
    return this.channels.map((channel) => channel[SOUND]);
  }

  /** @returns {Calls} */
  calls() {
    const music = this.channels[MUSIC_CHANNEL];
    return {
      load_sound: (address, length) => {
        const bytes = length % 2 === 0 && this.context.copy(address, length);
        if (bytes) return this.sounds.push(new Int16Array(bytes.buffer));
        this.context.warn('load_sound: the length is odd or the range leaves memory');
        return 0;
      },
      play_sound: (sound, volume, pan) => {
        const idle = this.playing().indexOf(0);
        if (idle >= 0 && idle !== MUSIC_CHANNEL) play(this.channels[idle], sound, volume, pan, 0);
        else if (this.#isHeard)
          this.context.warn('play_sound: every channel is busy, so a sound was dropped');
      },
      channel_play: this.#onChannel(play),
      channel_set: this.#onChannel(adjust),
      channel_stop: this.#onChannel(stop),
      music_play: (sound, volume, looping) => play(music, sound, volume, 0, looping),
      music_set_volume: (volume) => adjust(music, volume, 0),
      music_stop: () => stop(music),
      music_is_playing: () => music[SOUND] !== 0,
      music_type: () => (music[SOUND] ? MUSIC_TYPE_PCM : 0),
      music_position: () => music[POSITION] * 256,
    };
  }

  /**
   * @param {(channel: Float64Array, ...args: number[]) => void} action
   * @returns {Calls[string]}
   */
  #onChannel(action) {
    return (index, ...args) => {
      if (index >>> 0 < EFFECT_CHANNELS) action(this.channels[index], ...args);
      else this.context.warn(`audio: there is no channel ${index}`);
    };
  }

  /**
   * Moves every playhead on by a tick. Given two buffers of SAMPLES_PER_TICK,
   * left and right, it first adds that tick's sound to them, with no headroom.
   * @param {Float32Array[]} [output]
   */
  step(output) {
    this.#isHeard = true;
    this.channels.forEach((channel, index) => {
      if (!channel[SOUND]) return;
      const samples = this.sounds[channel[SOUND] - 1];
      if (!samples) {
        this.context.warn(`audio: there is no sound ${channel[SOUND]}`);
        return stop(channel);
      }
      if (!samples.length) return;
      const gains = index === MUSIC_CHANNEL ? [1, 1] : panGains(channel[PAN]);
      output?.forEach((side, which) => mix(channel, samples, gains[which], side));

      channel[POSITION] += SAMPLES_PER_TICK * SOURCE_STEP;
      if (channel[LOOPING]) channel[POSITION] %= samples.length;
      else if (channel[POSITION] >= samples.length) stop(channel);
    });
  }
}

/**
 * The sound that is already playing does not restart: stop it first.
 * @type {(channel: Float64Array, ...args: number[]) => void}
 */
function play(channel, sound, volume, pan, looping) {
  if (channel[SOUND] !== sound || channel[LOOPING] !== looping) channel[POSITION] = 0;
  channel[SOUND] = sound;
  channel[LOOPING] = looping;
  adjust(channel, volume, pan);
}

/** @type {(channel: Float64Array, ...args: number[]) => void} */
function adjust(channel, volume, pan) {
  channel[VOLUME] = clamp(volume, 0);
  channel[PAN] = clamp(pan, -1);
}

/** @param {Float64Array} channel */
function stop(channel) {
  channel[SOUND] = channel[POSITION] = channel[LOOPING] = 0;
}

/** @type {(channel: Float64Array, samples: Int16Array, gain: number, side: Float32Array) => void} */
function mix(channel, samples, gain, side) {
  const scale = (channel[VOLUME] * gain) / 32768;
  const last = samples.length - 1;
  const afterLast = samples[channel[LOOPING] ? 0 : last];
  let position = channel[POSITION];
  for (let i = 0; i < side.length; i++, position += SOURCE_STEP) {
    if (position >= samples.length) {
      if (!channel[LOOPING]) return;
      position -= samples.length;
    }
    const index = Math.floor(position);
    const next = index < last ? samples[index + 1] : afterLast;
    side[i] += (samples[index] + (next - samples[index]) * (position - index)) * scale;
  }
}
