// Text in the built-in font: a square quad for each code point, with no wrapping.
import { FONT_CELL, FONT_COLUMNS, FONT_COUNT, FONT_FIRST, FONT_TEXTURE } from './font.js';

/** @import { Calls, Context } from './context.js' */

const U_SPAN = FONT_CELL / FONT_TEXTURE.width;
const V_SPAN = FONT_CELL / FONT_TEXTURE.height;

/**
 * @param {Context} context
 * @param {(glyphs: number[][]) => void} drawGlyphs takes draw_sprite_region's arguments for each
 * @returns {Calls}
 */
export function textCalls(context, drawGlyphs) {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

  /** @type {(address: number, length: number) => number[]} What the font lacks is a space. */
  function cellsOf(address, length) {
    const bytes = context.bytes(address, length);
    try {
      const codes = [...decoder.decode(bytes ?? Uint8Array.of(0xff))].map((c) => c.charCodeAt(0));
      return codes.map((code) => code - FONT_FIRST).map((i) => (i > 0 && i < FONT_COUNT ? i : 0));
    } catch {
      context.warn('text is not UTF-8, or leaves memory');
      return [];
    }
  }

  return {
    text_width: (address, length, size) => cellsOf(address, length).length * size,
    draw_text: (address, length, x, y, size) => {
      const glyphs = cellsOf(address, length).map((cell, i) => {
        const [column, row] = [cell % FONT_COLUMNS, Math.floor(cell / FONT_COLUMNS)];
        return [x + i * size, y, size, size, column * U_SPAN, row * V_SPAN, U_SPAN, V_SPAN];
      });
      if (glyphs.length) drawGlyphs(glyphs);
    },
  };
}
