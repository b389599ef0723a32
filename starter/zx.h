// The Nethercore ZX console's 2D, input, audio and save calls. Each is a wasm import from the
// module "env", and exists on every version of the console. Only those that are called are
// imported. The page has no picture or sound for the ones marked "console only".
#pragma once

#include <stdint.h>

#define ZX_SCREEN_WIDTH 960
#define ZX_SCREEN_HEIGHT 540
#define ZX_MAX_PLAYERS 4

// --- The cart's three functions: write `ZX_INIT { ... }`, and so on ---

// Snapshots are compared byte for byte, dead stack included, so each export wipes the stack. That
// is the lowest memory, and address 0 is a null pointer to C, so it takes the instruction itself.
#define ZX_ENTRY(name)                                                                             \
    __attribute__((noinline)) static void cart_##name(void);                                       \
    __attribute__((export_name(#name))) void zx_entry_##name(void) {                               \
        cart_##name();                                                                             \
        __asm__ volatile(                                                                          \
            "i32.const 0\ni32.const 0\ni32.const %0\nmemory.fill 0" ::"i"(STACK_BYTES)             \
            : "memory");                                                                           \
    }                                                                                              \
    static void cart_##name(void)

#define ZX_INIT ZX_ENTRY(init)     // once
#define ZX_UPDATE ZX_ENTRY(update) // 60 times a second, and again for each tick of a rollback
#define ZX_RENDER ZX_ENTRY(render) // once a frame

#define ZX(name) __attribute__((import_module("env"), import_name(#name))) zx_##name

// --- System ---

void ZX(log)(const char *text, uint32_t length);
uint64_t ZX(tick_count)(void); // 0 in init, 1 in the first update
float ZX(delta_time)(void);
float ZX(elapsed_time)(void);
uint32_t ZX(player_count)(void);      // fixed at power-on
uint32_t ZX(local_player_mask)(void); // differs between peers: keep it out of the state
void ZX(quit)(void);                  // no rollback undoes it

// Rolled back, but never seeded. For variety, stir in the ticks on which buttons are pressed.
uint32_t ZX(random)(void);
int32_t ZX(random_range)(int32_t min, int32_t below);
float ZX(random_f32)(void);
float ZX(random_f32_range)(float min, float below);

// --- Input. Players count from 0. ---

typedef enum {
    ZX_UP,
    ZX_DOWN,
    ZX_LEFT,
    ZX_RIGHT,
    ZX_A,
    ZX_B,
    ZX_X,
    ZX_Y,
    ZX_LB,
    ZX_RB,
    ZX_L3,
    ZX_R3,
    ZX_START,
    ZX_SELECT,
} ZxButton;

// Presses and releases show in update only. The plural calls give a bit for each ZxButton.
uint32_t ZX(button_held)(uint32_t player, ZxButton button);
uint32_t ZX(button_pressed)(uint32_t player, ZxButton button);
uint32_t ZX(button_released)(uint32_t player, ZxButton button);
uint32_t ZX(buttons_held)(uint32_t player);
uint32_t ZX(buttons_pressed)(uint32_t player);
uint32_t ZX(buttons_released)(uint32_t player);

// Sticks run from -1 to 1. Up is negative on every gamepad, but exactly +1 from the keyboard's W.
// Only a real stick gives values in between, which is how to tell the two apart.
float ZX(left_stick_x)(uint32_t player);
float ZX(left_stick_y)(uint32_t player);
float ZX(right_stick_x)(uint32_t player);
float ZX(right_stick_y)(uint32_t player);
void ZX(left_stick)(uint32_t player, float *x, float *y);
void ZX(right_stick)(uint32_t player, float *x, float *y);
float ZX(trigger_left)(uint32_t player); // 0 to 1
float ZX(trigger_right)(uint32_t player);

// --- Loading, in init only. The console copies the bytes. Handles count from 1; 0 is failure. ---

void ZX(set_clear_color)(uint32_t rgba);                                      // a second call traps
uint32_t ZX(load_texture)(uint32_t width, uint32_t height, const void *rgba); // 4 MiB in all
uint32_t ZX(load_sound)(const void *samples, uint32_t bytes); // 16-bit, mono, 22,050 Hz

// Console only: a font is a grid of cells in a texture.
uint32_t ZX(load_font)(uint32_t texture, uint32_t cell_width, uint32_t cell_height,
                       uint32_t first_code_point, uint32_t count);
uint32_t ZX(load_font_ex)(uint32_t texture, const uint8_t *widths, uint32_t cell_height,
                          uint32_t first_code_point, uint32_t count);

// Console only: files and assets that `nether` has made or packed, the latter by their ids. The
// rom_ calls trap in a raw .wasm. All the calls that load one kind share a count of handles.
uint32_t ZX(load_ztex)(const void *file, uint32_t bytes);
uint32_t ZX(load_zsound)(const void *file, uint32_t bytes);
uint32_t ZX(load_tracker)(const void *file, uint32_t bytes); // plays silence: use rom_tracker
uint32_t ZX(rom_texture)(const char *id, uint32_t length);
uint32_t ZX(rom_font)(const char *id, uint32_t length); // broken: gives a texture, not a font
uint32_t ZX(rom_sound)(const char *id, uint32_t length);
uint32_t ZX(rom_tracker)(const char *id, uint32_t length);

// --- Drawing, in render only. The origin is the top left. ---

// Colours are linear 0xRRGGBBAA, and multiply the texture. Nothing blends: alpha is a 4x4 dither.
void ZX(set_color)(uint32_t rgba);
void ZX(uniform_alpha)(uint32_t level); // 0 to 15
void ZX(dither_offset)(uint32_t x, uint32_t y);
void ZX(texture_bind)(uint32_t texture);
void ZX(texture_filter)(uint32_t bilinear); // the page always takes the nearest texel
void ZX(z_index)(uint32_t z);               // higher is on top; 0 at the start of a frame

// u and v run from 0 to 1. A sprite turns about its centre; the origin only shifts it.
void ZX(draw_sprite)(float x, float y, float width, float height);
void ZX(draw_sprite_region)(float x, float y, float width, float height, float u, float v,
                            float u_span, float v_span);
void ZX(draw_sprite_ex)(float x, float y, float width, float height, float u, float v, float u_span,
                        float v_span, float origin_x, float origin_y, float degrees);
void ZX(draw_rect)(float x, float y, float width, float height);

// Each character of the built-in font is `size` square. Multiples of 8 are sharp.
void ZX(draw_text)(const char *text, uint32_t length, float x, float y, float size);
float ZX(text_width)(const char *text, uint32_t length, float size);
void ZX(font_bind)(uint32_t font); // console only; 0 is the built-in one

// Console only, where they draw in the wrong place. Prefer sprites.
void ZX(draw_line)(float x1, float y1, float x2, float y2, float thickness);
void ZX(draw_circle)(float x, float y, float radius);
void ZX(draw_circle_outline)(float x, float y, float radius, float thickness);
void ZX(viewport)(uint32_t x, uint32_t y, uint32_t width, uint32_t height);
void ZX(viewport_clear)(void);

// Console only: each pass lies over all before it, and a stencil masks it.
void ZX(begin_pass)(uint32_t clear_depth);
void ZX(begin_pass_stencil_write)(uint32_t reference, uint32_t clear_depth);
void ZX(begin_pass_stencil_test)(uint32_t reference, uint32_t clear_depth);
void ZX(begin_pass_full)(uint32_t depth_compare, uint32_t depth_write, uint32_t clear_depth,
                         uint32_t stencil_compare, uint32_t reference, uint32_t pass_op,
                         uint32_t fail_op, uint32_t depth_fail_op);

// --- Sound, from update. Volume runs from 0 to 1, and pan from -1 to 1. ---

void ZX(play_sound)(uint32_t sound, float volume, float pan); // on the first idle channel of 16

// Playing what a channel already plays does not restart it: stop it first.
void ZX(channel_play)(uint32_t channel, uint32_t sound, float volume, float pan, uint32_t loop);
void ZX(channel_set)(uint32_t channel, float volume, float pan);
void ZX(channel_stop)(uint32_t channel);

void ZX(music_play)(uint32_t sound_or_tracker, float volume, uint32_t loop);
void ZX(music_set_volume)(float volume);
void ZX(music_stop)(void);

// These follow frames, not ticks, so they differ between peers: keep them out of the state.
uint32_t ZX(music_is_playing)(void);
uint32_t ZX(music_type)(void);
uint32_t ZX(music_position)(void);

// Console only, for trackers.
void ZX(music_pause)(uint32_t paused);
void ZX(music_jump)(uint32_t order, uint32_t row);
void ZX(music_set_speed)(uint32_t ticks_per_row);
void ZX(music_set_tempo)(uint32_t beats_per_minute);
uint32_t ZX(music_length)(uint32_t handle);
uint32_t ZX(music_info)(uint32_t handle);
uint32_t ZX(music_name)(uint32_t handle, char *name, uint32_t most);

// --- Saves: a slot of 64 KiB for each player, which lasts only on that player's own console. ---

// Peers load different bytes, so keep them out of the state. No rollback undoes a write.
uint32_t ZX(load)(uint32_t slot, void *bytes, uint32_t most);       // gives the bytes copied
uint32_t ZX(save)(uint32_t slot, const void *bytes, uint32_t size); // 0 is success
uint32_t ZX(delete)(uint32_t slot);
