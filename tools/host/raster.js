// Paints a recorded frame as the console's GPU does, to within 1 in R, G and B
// for quads at whole positions and scales.
//
// Nothing on the console blends: a fragment replaces the pixel or is dithered
// away. So quads are painted front to back, with one bit a pixel saying what is
// still open, and a hidden span of 32 pixels costs one test.
import { OPAQUE_LEVEL } from './zx/graphics.js';

/** @import { Frame, Quad, Shading, Texture } from './zx/graphics.js' */

export const SCREEN_WIDTH = 960;
export const SCREEN_HEIGHT = 540;
const WORDS_PER_ROW = SCREEN_WIDTH / 32;

const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

// The byte shown for a tint (high byte of the index) times a texel (low byte).
// The console takes both as linear and encodes their product as sRGB.
const SHOWN = Uint8Array.from({ length: 65536 }, (_, index) => {
  const linear = ((index >> 8) * (index & 255)) / 65025;
  const encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return Math.round(255 * encoded);
});

/**
 * @param {number} texel R in the low byte
 * @param {number} color 0xRRGGBBAA
 * @returns {number} an opaque pixel, R in the low byte
 */
function shade(texel, color) {
  const r = SHOWN[((color >>> 16) & 0xff00) | (texel & 255)];
  const g = SHOWN[((color >>> 8) & 0xff00) | ((texel >>> 8) & 255)];
  const b = SHOWN[(color & 0xff00) | ((texel >>> 16) & 255)];
  return 0xff000000 | (b << 16) | (g << 8) | r;
}

/** @type {(edge: number, limit: number) => number} The first pixel whose centre is past an edge. */
const pixelAt = (edge, limit) => Math.max(0, Math.min(limit, Math.ceil(edge - 0.5))) | 0;

/** @type {(uv: number, size: number) => number} Samplers take the nearest texel, and repeat. */
function texelAt(uv, size) {
  const index = Math.floor(uv * size) | 0;
  return index >= 0 && index < size ? index : ((index % size) + size) % size;
}

export class Raster {
  /** The picture: R, G, B, A bytes, top row first. */
  rgba = new Uint8ClampedArray(SCREEN_WIDTH * SCREEN_HEIGHT * 4);

  #pixels = new Int32Array(this.rgba.buffer);
  #open = new Int32Array(WORDS_PER_ROW * SCREEN_HEIGHT);
  #columns = new Int32Array(SCREEN_WIDTH);

  // For each place in the 4x4 screen pattern, the texel alpha that must be exceeded.
  #alphaFloors = new Int32Array(16);
  /** @type {Shading | undefined} */
  #floorsFor;

  /**
   * @param {Frame} frame
   * @returns {Uint8ClampedArray} `rgba`, good until the next call
   */
  paint({ clearColor, batches }) {
    this.#pixels.fill(shade(-1, clearColor));
    this.#open.fill(-1);
    for (let b = batches.length - 1; b >= 0; b--) {
      const { texture, quads } = batches[b];
      for (let q = quads.length - 1; q >= 0; q--) {
        this.#setDither(quads[q].shading);
        if (quads[q].degrees === 0) this.#paintUpright(quads[q], texture);
        else this.#paintTurned(quads[q], texture);
      }
    }
    return this.rgba;
  }

  /**
   * A fragment is kept when its alpha, as a fraction, exceeds DITHER / 16.
   * @param {Shading} shading
   */
  #setDither(shading) {
    if (shading === this.#floorsFor) return;
    this.#floorsFor = shading;
    const strength = 16 * (shading.color & 255) * shading.level;
    for (let place = 0; place < 16; place++) {
      const row = ((place >> 2) + shading.ditherY) & 3;
      const threshold = DITHER[row * 4 + ((place + shading.ditherX) & 3)];
      this.#alphaFloors[place] = strength ? (255 * 255 * OPAQUE_LEVEL * threshold) / strength : 255;
    }
  }

  /** @type {(quad: Quad, texture: Texture) => void} */
  #paintUpright(quad, texture) {
    const left = pixelAt(Math.min(quad.x, quad.x + quad.width), SCREEN_WIDTH);
    const right = pixelAt(Math.max(quad.x, quad.x + quad.width), SCREEN_WIDTH);
    const top = pixelAt(Math.min(quad.y, quad.y + quad.height), SCREEN_HEIGHT);
    const bottom = pixelAt(Math.max(quad.y, quad.y + quad.height), SCREEN_HEIGHT);
    if (left >= right || top >= bottom) return;

    const uStep = quad.uSpan / quad.width;
    for (let x = left; x < right; x++) {
      this.#columns[x] = texelAt(quad.u + (x + 0.5 - quad.x) * uStep, texture.width);
    }
    const vStep = quad.vSpan / quad.height;
    const color = quad.shading.color | 0;
    for (let y = top; y < bottom; y++) {
      const row = texelAt(quad.v + (y + 0.5 - quad.y) * vStep, texture.height);
      this.#paintSpan(y, left, right, texture.texels, row * texture.width, color);
    }
  }

  /** @type {(quad: Quad, texture: Texture) => void} Rare, so it goes a pixel at a time. */
  #paintTurned(quad, texture) {
    const centreX = quad.x + quad.width / 2;
    const centreY = quad.y + quad.height / 2;
    const reach = Math.hypot(quad.width, quad.height) / 2;
    const cos = Math.cos((quad.degrees * Math.PI) / 180);
    const sin = Math.sin((quad.degrees * Math.PI) / 180);
    const left = pixelAt(centreX - reach, SCREEN_WIDTH);
    const right = pixelAt(centreX + reach, SCREEN_WIDTH);
    const bottom = pixelAt(centreY + reach, SCREEN_HEIGHT);
    for (let y = pixelAt(centreY - reach, SCREEN_HEIGHT); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const dx = x + 0.5 - centreX;
        const dy = y + 0.5 - centreY;
        const s = (dx * cos + dy * sin) / quad.width + 0.5;
        const t = (dy * cos - dx * sin) / quad.height + 0.5;
        if (!(s >= 0 && s < 1 && t >= 0 && t < 1)) continue;
        this.#columns[x] = texelAt(quad.u + s * quad.uSpan, texture.width);
        const row = texelAt(quad.v + t * quad.vSpan, texture.height);
        this.#paintSpan(y, x, x + 1, texture.texels, row * texture.width, quad.shading.color | 0);
      }
    }
  }

  /**
   * Paints the open pixels of one row from one row of texels, by way of #columns.
   * @param {number} y
   * @param {number} left
   * @param {number} right exclusive
   * @param {Uint32Array} texels
   * @param {number} rowStart
   * @param {number} color
   */
  #paintSpan(y, left, right, texels, rowStart, color) {
    const pixels = this.#pixels;
    const open = this.#open;
    const columns = this.#columns;
    const floors = this.#alphaFloors;
    const floorRow = (y & 3) * 4;
    let lastTexel = 0;
    let lastPixel = 0;
    for (let start = left & ~31; start < right; start += 32) {
      const word = y * WORDS_PER_ROW + (start >> 5);
      let pending = open[word];
      if (start < left) pending &= -1 << (left - start);
      if (right < start + 32) pending &= ~(-1 << (right - start));
      let painted = 0;
      while (pending) {
        const bit = 31 - Math.clz32(pending);
        pending ^= 1 << bit;
        const texel = texels[rowStart + columns[start + bit]] | 0;
        if (texel >>> 24 <= floors[floorRow + (bit & 3)]) continue;
        if (texel !== lastTexel) lastPixel = shade((lastTexel = texel), color);
        pixels[y * SCREEN_WIDTH + start + bit] = lastPixel;
        painted |= 1 << bit;
      }
      open[word] ^= painted;
    }
  }
}
