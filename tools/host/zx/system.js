// The calls for time, the session and the log.

/** @import { Calls, Context } from './context.js' */

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = Math.fround(1 / TICKS_PER_SECOND);
const NO_PLAYER_HANDLE = 255;

/**
 * @param {Context} context
 * @param {{ tick: Float64Array, elapsed: Float32Array }} clock one word each, of snapshot state
 * @param {{ onQuit: () => void, onLog?: (line: string) => void }} listeners
 * @returns {Calls}
 */
export function systemCalls(context, { tick, elapsed }, { onQuit, onLog }) {
  const decoder = new TextDecoder();
  return {
    tick_count: () => BigInt(tick[0]),
    delta_time: () => (tick[0] ? TICK_SECONDS : 0),
    elapsed_time: () => elapsed[0],
    player_count: () => context.players,
    local_player_mask: () => context.localMask,
    // The console never fills these two in, even online.
    player_handle: () => NO_PLAYER_HANDLE,
    is_connected: () => false,
    debug_is_paused: () => false,
    debug_get_time_scale: () => 1,
    quit: onQuit,
    log: (address, length) => {
      const bytes = context.bytes(address, length);
      if (bytes) onLog?.(decoder.decode(bytes));
      else context.warn('log: the range leaves memory');
    },
  };
}
