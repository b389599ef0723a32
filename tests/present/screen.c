#include "tests/present/screen.h"

#include "ffi/zx.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <string.h>

Drawing screen;
unsigned screen_local_players = (1U << MAX_PLAYERS) - 1;

const void *screen_save;
size_t screen_save_size;
const KeyName *screen_keys[MAX_PLAYERS];

static KeyName longest_keys[KEY_NAME_COUNT];
static uint32_t bound_texture;
static uint32_t current_color;

void screen_use_longest_keys(void) {
    for (int i = 0; i < KEY_NAME_COUNT; i++) {
        longest_keys[i] = (KeyName){"NUMLOCK"};
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        screen_keys[i] = longest_keys;
    }
}

void screen_draw(const App *app, const Fx *fx) {
    ZERO(screen);
    view_draw(app, fx);
}

int screen_frame(const Quad *quad, Sprite sprite) {
    const AtlasEntry entry = atlas_entry(sprite);
    const int x = (int)(quad->u * (float)entry.page_width + 0.5F) - entry.x;
    const int y = (int)(quad->v * (float)entry.page_height + 0.5F) - entry.y;
    const int frame = y / entry.height * entry.columns + x / entry.width;
    const bool in_sheet = quad->texture == entry.page + 1U && x >= 0 && y >= 0 &&
                          x < entry.columns * entry.width && frame < entry.frames;
    const bool whole = (quad->box.right - quad->box.left) * entry.height ==
                       (quad->box.bottom - quad->box.top) * entry.width;
    return in_sheet && whole ? frame : -1;
}

char screen_glyph(const Quad *quad) {
    static const char glyphs[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "[\\]^_`{|}~\1\2\3\4";
    const int frame = screen_frame(quad, SPRITE_FONT);
    return frame < 0 ? 0 : glyphs[frame];
}

bool screen_says(const char *words) {
    char shown[MAX_QUADS + 1] = {0};
    for (int i = 0, length = 0; i < screen.quad_count; i++) {
        shown[length] = screen_glyph(&screen.quads[i]);
        length += shown[length] != 0;
    }
    static const char *const replacements[][2] = {
        {"{JUMP}", "Z"},  {"{WHIP}", "X"},   {"{BOMB}", "C"},   {"{ROPE}", "V"},
        {"{WALK}", "Q"},  {"{UP}", "^"},     {"{DOWN}", "_"},   {"{LEFT}", "<"},
        {"{RIGHT}", ">"}, {"{PAD_A}", "Z"},  {"{PAD_B}", "X"},  {"{PAD_X}", "C"},
        {"{PAD_Y}", "V"}, {"{PAD_LB}", "Q"}, {"{PAD_RB}", "E"}, {"{START}", "ENTER"},
        {" ", ""}};
    g_autoptr(GString) wanted = g_string_new(words);
    for (int i = 0; i < COUNT_OF(replacements); i++) {
        const bool longest = screen_keys[0] == longest_keys && replacements[i][0][0] == '{';
        g_string_replace(wanted, replacements[i][0],
                         longest ? longest_keys[0].chars : replacements[i][1], 0);
    }
    return strstr(shown, wanted->str);
}

bool screen_glyphs_collide(void) {
    for (int i = 0; i < screen.quad_count; i++) {
        const Box box = screen.quads[i].box;
        const int outline = (box.right - box.left) / atlas_entry(SPRITE_FONT).width;
        for (int j = 0; j < i && screen_glyph(&screen.quads[i]); j++) {
            if (screen_glyph(&screen.quads[j]) &&
                box_overlaps(box_grown(box, -outline, -outline), screen.quads[j].box)) {
                return true;
            }
        }
    }
    return false;
}

bool screen_is_fill(const Quad *quad) {
    const AtlasEntry white = atlas_entry(SPRITE_WHITE);
    return quad->texture == white.page + 1U &&
           quad->u == (float)(white.x + 1) / (float)white.page_width &&
           quad->v == (float)(white.y + 1) / (float)white.page_height;
}

uint32_t zx_local_player_mask(void) {
    screen.calls++;
    return screen_local_players;
}

uint32_t zx_load(uint32_t slot, void *bytes, uint32_t most) {
    screen.calls++;
    if (slot >= KEY_NAMES_SLOT) {
        const KeyName *keys = screen_keys[slot - KEY_NAMES_SLOT];
        assert_int_equal(most, KEY_NAME_COUNT * sizeof *keys);
        if (keys) {
            bytes_copy(bytes, keys, most);
        }
        return keys ? most : 0;
    }
    const size_t size = screen_save_size < most ? screen_save_size : most;
    if (size > 0) {
        bytes_copy(bytes, screen_save, size);
    }
    return (uint32_t)size;
}

void zx_set_clear_color(uint32_t rgba) {
    fail_msg("set_clear_color(%u) outside init", rgba);
}

uint32_t zx_load_texture(uint32_t width, uint32_t height, const void *rgba) {
    fail_msg("load_texture(%u, %u, %p) outside init", width, height, rgba);
    return 0;
}

void zx_set_color(uint32_t rgba) {
    screen.calls++;
    current_color = rgba;
}

void zx_texture_bind(uint32_t texture) {
    screen.calls++;
    bound_texture = texture;
}

// The canvas raises z once for each batch.
void zx_z_index(uint32_t z) {
    screen.calls++;
    screen.batches = (int)z;
}

void zx_texture_filter(uint32_t filter) {
    (void)filter;
    screen.calls++;
}

void zx_uniform_alpha(uint32_t level) {
    (void)level;
    screen.calls++;
}

void zx_dither_offset(uint32_t x, uint32_t y) {
    (void)x, (void)y;
    screen.calls++;
}

void zx_draw_sprite_region(float x, float y, float width, float height, float u, float v,
                           float u_width, float v_height) {
    (void)u_width, (void)v_height;
    screen.calls++;
    assert_true(screen.quad_count < MAX_QUADS);
    screen.quads[screen.quad_count++] =
        (Quad){.box = {(int)x, (int)y, (int)(x + width), (int)(y + height)},
               .u = u,
               .v = v,
               .texture = bound_texture,
               .color = current_color};
}
