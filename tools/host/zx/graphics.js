// The 2D drawing calls. They paint nothing: they record a frame of quads, with
// the console's faults, and raster.js paints it when somebody wants the picture.
import { CartFault } from '../errors.js';
import { FONT_TEXTURE } from './font.js';
import { textCalls } from './text.js';

/** @import { Calls, Context } from './context.js' */

/**
 * @typedef {object} Texture
 * @property {number} width
 * @property {number} height
 * @property {Uint32Array} texels linear R, G, B, A from the low byte up
 * @property {number} order the console's own id for it, by which batches sort
 *
 * @typedef {{ color: number, level: number, ditherX: number, ditherY: number }} Shading
 *
 * @typedef {object} Quad the source rectangle is in fractions of the texture
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} u
 * @property {number} v
 * @property {number} uSpan
 * @property {number} vSpan
 * @property {number} degrees clockwise, about the centre
 * @property {Shading} shading
 *
 * @typedef {{ z: number, handle: number, texture: Texture, quads: Quad[] }} Batch
 * @typedef {{ clearColor: number, batches: Batch[] }} Frame the batches are in painting order
 */

const TEXTURE_BUDGET_BYTES = 4 * 1024 * 1024;
const MAX_TEXTURE_SIDE = 8192;
const WHITE_HANDLE = -1;
const FONT_HANDLE = -2;
const FIRST_CART_ORDER = 4;
export const OPAQUE_LEVEL = 15;

// Far past what a GPU draws in a frame. It stops a runaway loop before that takes all the memory.
const MAX_QUADS = 1_000_000;

// Up to this many batches, the console's unstable sort happens to keep ties in order.
const STABLE_SORT_LIMIT = 20;

/** @type {(order: number) => Texture} */
const white = (order) => ({ width: 1, height: 1, texels: Uint32Array.of(0xffffffff), order });
const UNBOUND = white(0);
const BUILT_IN = new Map([
  [WHITE_HANDLE, white(2)],
  [FONT_HANDLE, FONT_TEXTURE],
]);

/** @type {(a: Batch, b: Batch) => number} */
const paintingOrder = (a, b) => a.z - b.z || a.texture.order - b.texture.order;

export class Graphics {
  /** @type {Texture[]} by handle, less one */
  textures = [];
  textureBytes = 0;

  /** @type {number | undefined} */
  #clearColor;
  #handle = 0;
  #z = 0;
  /** @type {Batch[]} */
  #batches = [];
  #quadCount = 0;

  // Kept from frame to frame and never rolled back. Quads ignore `specular`,
  // but a new value of it makes a new shading state.
  #settings = { color: 0xffffffff, level: OPAQUE_LEVEL, ditherX: 0, ditherY: 0, specular: -1 };
  /** @type {Map<number | string, Shading>} */
  #pool = new Map();
  /** @type {Shading | undefined} */
  #newest;
  #changed = true;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** Drops whatever was drawn outside render(). */
  beginFrame() {
    this.#batches = [];
    this.#quadCount = 0;
    this.#z = 0;
    this.#pool.clear();
    this.#changed = true;
  }

  /** @returns {Frame} */
  endFrame() {
    const called = this.#batches;
    const batches = [...called].sort(paintingOrder);
    this.#batches = [];
    const moved = batches.some((batch, i) => batch !== called[i]);
    const tied = batches.some((batch, i) => i > 0 && paintingOrder(batches[i - 1], batch) === 0);
    if (moved && tied && batches.length > STABLE_SORT_LIMIT) {
      this.context.warn('two batches share a z_index and a texture, so their order is undefined');
    }
    return { clearColor: this.#clearColor ?? 0x000000ff, batches };
  }

  /** @returns {Calls} */
  calls() {
    return {
      load_texture: (width, height, address) => this.#load(width >>> 0, height >>> 0, address),
      set_clear_color: (color) => {
        if (this.#clearColor !== undefined) throw new CartFault('set_clear_color was called twice');
        this.#clearColor = color >>> 0;
      },
      texture_bind: (handle) => void (this.#handle = handle),
      texture_filter: (filter) => {
        if (filter === 1) this.context.warn('bilinear filtering is drawn as nearest here');
      },
      z_index: (z) => void (this.#z = z >>> 0),
      set_color: (color) => this.#set('color', color >>> 0),
      uniform_alpha: (level) => this.#set('level', Math.min(level >>> 0, OPAQUE_LEVEL)),
      material_specular: (color) => this.#set('specular', color >>> 8),
      dither_offset: (x, y) => {
        this.#set('ditherX', Math.min(x >>> 0, 3));
        this.#set('ditherY', Math.min(y >>> 0, 3));
      },
      draw_rect: (x, y, width, height) => {
        this.#handle = WHITE_HANDLE; // and it stays bound
        this.#draw(x, y, width, height);
      },
      draw_sprite: (x, y, width, height) => this.#draw(x, y, width, height),
      draw_sprite_region: (x, y, width, height, u, v, uSpan, vSpan) =>
        this.#draw(x, y, width, height, u, v, uSpan, vSpan),
      // The origin only shifts the quad: it is not the pivot.
      draw_sprite_ex: (x, y, width, height, u, v, uSpan, vSpan, originX, originY, degrees) =>
        this.#draw(x - originX, y - originY, width, height, u, v, uSpan, vSpan, degrees),
      ...textCalls(this.context, (glyphs) => this.#drawGlyphs(glyphs)),
    };
  }

  /** @param {number[][]} glyphs all take the first one's shading, and the font stays bound */
  #drawGlyphs(glyphs) {
    this.#handle = FONT_HANDLE;
    for (const glyph of glyphs) this.#draw(...glyph);
    const quads = this.#batches[this.#batches.length - 1].quads.slice(-glyphs.length);
    for (const quad of quads) quad.shading = quads[0].shading;
  }

  /** @type {(width: number, height: number, address: number) => number} */
  #load(width, height, address) {
    const size = width * height * 4;
    const bytes = size > 0 && size < 2 ** 32 && this.context.copy(address, size);
    if (!bytes) {
      this.context.warn(`load_texture: ${width}x${height} is empty or leaves memory`);
      return 0;
    }
    if (this.textureBytes + size > TEXTURE_BUDGET_BYTES) {
      this.context.warn(
        `texture ${this.textures.length + 1} is over the 4 MiB budget: it is white`,
      );
      return this.textures.push(UNBOUND);
    }
    if (Math.max(width, height) > MAX_TEXTURE_SIDE) {
      throw new CartFault(`a ${width}x${height} texture has a side over ${MAX_TEXTURE_SIDE}`);
    }
    this.textureBytes += size;
    const texels = new Uint32Array(bytes.buffer);
    const order = FIRST_CART_ORDER + this.textures.length;
    return this.textures.push({ width, height, texels, order });
  }

  /** @type {(name: keyof Shading | 'specular', value: number) => void} */
  #set(name, value) {
    if (this.#settings[name] === value) return;
    this.#settings[name] = value;
    this.#changed = true;
  }

  // The console's stale-colour fault. With nothing changed since the last draw
  // it takes the state most recently added to the frame's pool, which need not
  // be the current one: colours A, B, A, A show as A, B, A, B.
  #shading() {
    if (!this.#changed && this.#newest) return this.#newest;
    this.#changed = false;
    const { color, level, ditherX, ditherY, specular } = this.#settings;
    const packed = color * 256 + level * 16 + ditherX * 4 + ditherY;
    const key = specular < 0 ? packed : `${packed} ${specular}`;
    const known = this.#pool.get(key);
    if (known) return known;
    this.#newest = { color, level, ditherX, ditherY };
    this.#pool.set(key, this.#newest);
    return this.#newest;
  }

  /** @type {(...args: number[]) => void} */
  #draw(x, y, width, height, u = 0, v = 0, uSpan = 1, vSpan = 1, degrees = 0) {
    if (++this.#quadCount > MAX_QUADS) throw new CartFault(`over ${MAX_QUADS} quads in one frame`);
    const handle = this.#handle;
    let batch = this.#batches.at(-1);
    if (!batch || batch.z !== this.#z || batch.handle !== handle) {
      const texture = this.textures[handle - 1] ?? BUILT_IN.get(handle) ?? UNBOUND;
      batch = { z: this.#z, handle, texture, quads: [] };
      this.#batches.push(batch);
    }
    const shading = this.#shading();
    batch.quads.push({ x, y, width, height, u, v, uSpan, vSpan, degrees, shading });
  }
}
