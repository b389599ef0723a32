// The Nethercore ZX calls that the engine and the cart use. Each is a wasm import from the
// module "env", and exists with this signature on every console version.
#pragma once

#include "ffi/import.h"

#include <stdint.h>

#define ZX_SCREEN_WIDTH 960
#define ZX_SCREEN_HEIGHT 540
#define ZX_CHANNEL_COUNT 16
#define ZX_SAMPLE_RATE 22050

// System. The log is the only way for text to leave a cart.
ZX_IMPORT(log) void zx_log(const char *text, uint32_t length);
ZX_IMPORT(player_count) uint32_t zx_player_count(void);
// Differs between peers, so the answer must never reach the state.
ZX_IMPORT(local_player_mask) uint32_t zx_local_player_mask(void);
// The console's own generator: rolled back, but never seeded. See random.h.
ZX_IMPORT(random_range) int32_t zx_console_random_range(int32_t min, int32_t max);

// Saves: one slot for each player, which lasts only on that player's own console. They are
// outside the snapshot, so a rollback undoes no write. A load gives the bytes copied.
ZX_IMPORT(load) uint32_t zx_load(uint32_t slot, void *bytes, uint32_t most);
ZX_IMPORT(save) uint32_t zx_save(uint32_t slot, const void *bytes, uint32_t size);

// Input. Sticks run from -1 to 1 in steps of 1/127, with up positive.
ZX_IMPORT(buttons_held) uint32_t zx_buttons_held(uint32_t player);
ZX_IMPORT(left_stick_x) float zx_left_stick_x(uint32_t player);
ZX_IMPORT(left_stick_y) float zx_left_stick_y(uint32_t player);

// Loading, in init() only. The console copies the bytes; handles count from 1.
ZX_IMPORT(set_clear_color) void zx_set_clear_color(uint32_t rgba);
ZX_IMPORT(load_texture) uint32_t zx_load_texture(uint32_t width, uint32_t height, const void *rgba);
ZX_IMPORT(load_sound) uint32_t zx_load_sound(const void *samples, uint32_t bytes);

// Drawing. Colours are linear 0xRRGGBBAA; u and v run from 0 to 1.
ZX_IMPORT(set_color) void zx_set_color(uint32_t rgba);
ZX_IMPORT(texture_bind) void zx_texture_bind(uint32_t texture);
ZX_IMPORT(texture_filter) void zx_texture_filter(uint32_t filter);
ZX_IMPORT(uniform_alpha) void zx_uniform_alpha(uint32_t level);
ZX_IMPORT(dither_offset) void zx_dither_offset(uint32_t x, uint32_t y);
ZX_IMPORT(z_index) void zx_z_index(uint32_t z);
ZX_IMPORT(draw_sprite_region)
void zx_draw_sprite_region(float x, float y, float width, float height, float u, float v,
                           float u_width, float v_height);

// Sound. Playing what a channel already plays does not restart it.
ZX_IMPORT(channel_play)
void zx_channel_play(uint32_t channel, uint32_t sound, float volume, float pan, uint32_t loop);
ZX_IMPORT(channel_set) void zx_channel_set(uint32_t channel, float volume, float pan);
ZX_IMPORT(channel_stop) void zx_channel_stop(uint32_t channel);

// The inspector, in init() only. The console keeps each address, and edits what is registered.
ZX_IMPORT(debug_group_begin) void zx_debug_group_begin(const char *name, uint32_t length);
ZX_IMPORT(debug_group_end) void zx_debug_group_end(void);
ZX_IMPORT(debug_watch_bool)
void zx_debug_watch_bool(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_watch_u8)
void zx_debug_watch_u8(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_watch_u16)
void zx_debug_watch_u16(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_watch_i16)
void zx_debug_watch_i16(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_watch_u32)
void zx_debug_watch_u32(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_watch_i32)
void zx_debug_watch_i32(const char *name, uint32_t length, const void *value);
ZX_IMPORT(debug_register_u32)
void zx_debug_register_u32(const char *name, uint32_t length, uint32_t *value);
ZX_IMPORT(debug_register_u8_range)
void zx_debug_register_u8_range(const char *name, uint32_t length, uint8_t *value, uint32_t min,
                                uint32_t max);
