#include "tests/view/screen.h"

#include "ffi/zx.h"
#include "tests/support/testing.h"

Drawing screen;
unsigned screen_local_players = (1U << MAX_PLAYERS) - 1;

static uint32_t bound_texture;
static uint32_t current_color;

void screen_draw(const App *app, const Fx *fx) {
    ZERO(screen);
    view_draw(app, fx);
}

uint32_t zx_local_player_mask(void) {
    screen.calls++;
    return screen_local_players;
}

uint32_t zx_load(uint32_t slot, void *bytes, uint32_t most) {
    (void)slot, (void)bytes, (void)most;
    screen.calls++;
    return 0;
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
