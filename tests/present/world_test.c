// The picture of the world, in places and states that are hard to reach by play.
#include "tests/present/studio.h"

#include "content.h"
#include "ffi/zx.h"
#include "game/sim/player/worn.h"
#include "tests/support/testing.h"

// The red of the last of the rock's pattern to be drawn at a point of the screen.
static uint32_t rock_shade_at(int x, int y) {
    const uint32_t rock = atlas_entry(chapter_art(scene.plan.spec.chapter).rock).page + 1U;
    uint32_t shade = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        shade = quad->texture == rock && box_contains(quad->box, x, y) ? quad->color >> 24 : shade;
    }
    return shade;
}

TEST(rock_darkens_steadily_with_distance_from_open_space) {
    studio_start(RUN_CAMPAIGN, 2, 1);
    scene_load_all();
    const int row = scene.plan.height / 2;
    for (int y = 1; y < scene.plan.height - 1; y++) {
        for (int x = 1; x < scene.plan.width - 1; x++) {
            tilemap_set(&scene.terrain.map, x, y, y < row ? TILE_AIR : TILE_ROCK);
        }
    }
    scene.players[0].mover.body.y = tile_start(row);
    studio_show(1);
    const int ground =
        2 * (row * TILE_PX -
             camera_view(&studio.fx.cameras.list[0], VIEW_WIDTH_PX, VIEW_HEIGHT_PX, 0).top);
    const int x = ZX_SCREEN_WIDTH / 2;
    assert_int_equal(rock_shade_at(x, ground - 1), 0);
    for (int y = ground + 1; y < ZX_SCREEN_HEIGHT; y++) {
        assert_in_range(rock_shade_at(x, y), 1, rock_shade_at(x, y - 1));
    }
    assert_true(3 * rock_shade_at(x, ZX_SCREEN_HEIGHT - 1) < rock_shade_at(x, ground));
}

// The area of the plain fills that are bright in red, dithered or not.
static int bright_fill_area(void) {
    int area = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        if (screen_is_fill(quad) && quad->color >> 24 > 128) {
            area += (quad->box.right - quad->box.left) * (quad->box.bottom - quad->box.top);
        }
    }
    return area;
}

// Counts the frames of a chain of blasts in which the wall moves, and in which the screen flashes.
static void watch_blasts(unsigned options_off, int *shaken, int *flashed) {
    studio_start(RUN_CAMPAIGN, 1, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    studio.app.saves.gathering.options[0].off = (uint8_t)options_off;
    studio_show(1);
    const Quad wall = screen.quads[0];
    const int calm_area = bright_fill_area();
    *shaken = *flashed = 0;
    for (int tick = 0; tick < 60; tick++) {
        if (tick % 15 == 0) {
            studio_happen_to(0, EVENT_BLAST);
            studio_happen_to(0, EVENT_HURT);
        }
        studio_show(1);
        *shaken += screen.quads[0].u != wall.u || screen.quads[0].v != wall.v;
        *flashed += bright_fill_area() > calm_area;
    }
}

TEST(shake_and_flashes_each_obey_their_switch_and_the_state_is_the_same) {
    static Fx with_both;
    for (unsigned off = 0; off <= (OPTION_SHAKE | OPTION_FLASHES); off++) {
        int shaken;
        int flashed;
        watch_blasts(off, &shaken, &flashed);
        assert_int_equal(shaken > 0, !(off & OPTION_SHAKE));
        assert_int_equal(flashed > 0, !(off & OPTION_FLASHES));
        with_both = off ? with_both : studio.fx;
        assert_memory_equal(&studio.fx, &with_both, sizeof studio.fx);
    }
}

// A standing explorer's outline, a word for each row.
static void trace_explorer(int player, uint32_t rows[32]) {
    const Sprite sprite = explorer_sprite(&scene, player);
    Canvas canvas;
    ZERO(screen);
    canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
    canvas_silhouette(&canvas, sprite, POSE_IDLE, 15 - atlas_entry(sprite).width / 2,
                      32 - atlas_entry(sprite).height, false);
    for (int i = 0; i < screen.quad_count; i++) {
        const Box run = screen.quads[i].box;
        rows[run.top] |= (1U << run.right) - (1U << run.left);
    }
}

TEST(no_two_explorers_have_the_same_outline) {
    uint32_t rows[MAX_PLAYERS][32] = {0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        trace_explorer(i, rows[i]);
        for (int other = 0; other < i; other++) {
            int differing = 0;
            for (int y = 0; y < 32; y++) {
                differing += __builtin_popcount(rows[i][y] ^ rows[other][y]);
            }
            assert_in_range(differing, 20, 32 * 32);
        }
    }
}

static bool is_veiled(int x, int y) {
    for (int i = 0; i < screen.quad_count; i++) {
        if (screen.quads[i].color >> 8 == 0 && box_contains(screen.quads[i].box, x, y)) {
            return true;
        }
    }
    return false;
}

TEST(on_a_dark_floor_the_lamp_keeps_a_circle_clear_and_the_rest_is_veiled) {
    studio_start(RUN_CAMPAIGN, 3, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    for (int dark = 0; dark <= 1; dark++) {
        scene.floor_event.dark = dark;
        studio_show(1);
        const int clear = light_lamp_radius_px(&scene, &scene.players[0]); // half of it, at 2x
        int veiled = 0;
        for (int y = 0; y < ZX_SCREEN_HEIGHT; y += 30) {
            for (int x = 0; x < ZX_SCREEN_WIDTH; x += 30) {
                const bool near = int_abs(x - ZX_SCREEN_WIDTH / 2) < clear &&
                                  int_abs(y - ZX_SCREEN_HEIGHT / 2) < clear;
                assert_false(near && is_veiled(x, y));
                veiled += is_veiled(x, y);
            }
        }
        assert_true(dark ? veiled > 32 * 18 / 2 : veiled == 0);
    }
}

// Draws again, and returns the first quad that is not where it was; or an empty box.
static Box first_change(void) {
    static Drawing before;
    before = screen;
    studio_show(0);
    for (int i = 0; i < screen.quad_count; i++) {
        if (!box_equals(screen.quads[i].box, before.quads[i].box)) {
            return screen.quads[i].box;
        }
    }
    return (Box){0};
}

TEST(the_needle_swings_toward_the_exit) {
    studio_start(RUN_CAMPAIGN, 1, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    worn_put_on(&scene.players[0], THING_NEEDLE);
    studio_show(1);
    scene.plan.exit_y = (uint16_t)tile_containing(scene.players[0].mover.body.y);
    scene.plan.exit_x = 0;
    const Box left = first_change();
    scene.plan.exit_x = scene.plan.width;
    const Box right = first_change();
    assert_in_range(left.right, 1, right.left);
}

TEST(only_the_jar_shows_what_is_in_a_pot) {
    for (int worn = 0; worn < 2; worn++) {
        studio_start(RUN_CAMPAIGN, 1, 1);
        const Body *body = &scene.players[0].mover.body;
        Thing *pot = things_add(&scene.things, THING_POT, body->x + TILE_SIZE, body->y);
        worn_put_on(&scene.players[0], worn ? THING_GLOW_JAR : THING_FELT_SOLES);
        studio_show(1);
        container_of(pot)->contents = THING_GOLD;
        assert_int_equal(first_change().right > 0, worn);
    }
}

// True if a signpost was drawn that points this way. A mirrored frame is read from its right edge.
static bool signpost_points(Pointing way) {
    static const int frames[2][3] = {{0, -1, 4}, {1, 2, 3}}; // by whether it points aside, and dy
    const AtlasEntry entry = atlas_entry(SPRITE_SIGNPOST);
    for (int i = 0; i < screen.quad_count; i++) {
        Quad quad = screen.quads[i];
        quad.u -= way.dx < 0 ? (float)entry.width / (float)entry.page_width : 0;
        const int frame = screen_frame(&quad, SPRITE_SIGNPOST);
        if (frame >= 0 && frame == frames[way.dx != 0][way.dy + 1]) {
            return true;
        }
    }
    return false;
}

// Leaves the signpost at a tile as the only one, and looks at it.
static void look_at_signpost(int x, int y) {
    scene_warp(0, x, y);
    for (int row = 0; row < scene.plan.height; row++) {
        for (int column = 0; column < scene.plan.width; column++) {
            if (tilemap_has_chunk(&scene.terrain.map, column / CHUNK_SIDE, row / CHUNK_SIDE) &&
                tile_kind(tilemap_at(&scene.terrain.map, column, row)) == TILE_SIGNPOST) {
                tilemap_set(&scene.terrain.map, column, row, TILE_AIR);
            }
        }
    }
    tilemap_set(&scene.terrain.map, x, y, TILE_SIGNPOST);
    ZERO(studio.fx);
    studio_show(1);
}

TEST(a_signposts_frame_follows_the_route) {
    unsigned ways_seen = 0;
    EACH_CAMPAIGN_FLOOR (floor) {
        studio_start_on(*floor, 1);
        for (int step = 0; step + 1 < scene.plan.path_length; step++) {
            const Room *room = &scene.plan.rooms[scene.plan.path[step]];
            if (room->spot != TILE_SIGNPOST) {
                continue;
            }
            const int x = room->x * CELL_WIDTH + CELL_WIDTH / 2;
            const int y = room->y * CELL_HEIGHT + CELL_HEIGHT / 2;
            const Pointing way = plan_signpost_at(&scene.plan, x, y);
            look_at_signpost(x, y);
            assert_true(signpost_points(way));
            ways_seen |= 1U << (3 * way.dy + way.dx + 4);
        }
    }
    assert_in_range(__builtin_popcount(ways_seen), 5, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rock_darkens_steadily_with_distance_from_open_space),
        cmocka_unit_test(shake_and_flashes_each_obey_their_switch_and_the_state_is_the_same),
        cmocka_unit_test(no_two_explorers_have_the_same_outline),
        cmocka_unit_test(on_a_dark_floor_the_lamp_keeps_a_circle_clear_and_the_rest_is_veiled),
        cmocka_unit_test(the_needle_swings_toward_the_exit),
        cmocka_unit_test(only_the_jar_shows_what_is_in_a_pot),
        cmocka_unit_test(a_signposts_frame_follows_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
