// The picture of the world, in places and states that are hard to reach by play.
#include "view/explorers.h"
#include "view/light.h"
#include "view/things.h"

// After those, whose parameters would shadow the global `scene`.
#include "ffi/zx.h"
#include "sim/ghost.h"
#include "sim/items/worn.h"
#include "sim/thing_kinds.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tests/view/screen.h"

#define MAX_BATCHES 40

static App app;
static Fx fx;

static void start(RunMode mode, int floor, int players) {
    scene_generate((RunSetup){.seed = (uint32_t)floor,
                              .mode = (uint8_t)mode,
                              .floor = (uint16_t)floor,
                              .player_count = (uint8_t)players});
    scene.omen = (Omen){0};
    scene.phase_ticks = UINT16_MAX;
    app = (App){.screen = SCREEN_PLAY, .player_count = (uint8_t)players};
    screen_local_players = (1U << MAX_PLAYERS) - 1;
    ZERO(fx);
}

// Shows the scene as it stands, without stepping it.
static void show(int ticks) {
    app.game = scene;
    for (int i = 0; i < ticks; i++) {
        fx_step(&fx, &app);
        app.game.events.count = 0;
    }
    scene.events.count = 0;
    screen_draw(&app, &fx);
}

static void happen_to(int player, EventKind kind) {
    const Body *body = &scene.players[player].mover.body;
    events_add(&scene.events, kind, player, body->x, body->y);
}

static void scatter_players(Rng *rng) {
    for (int i = 0; i < scene.run.player_count; i++) {
        const int x = rng_range(rng, 1, scene.plan.width - 1);
        scene_warp(i, x, rng_range(rng, 1, scene.plan.height - 1));
    }
    scene_hold(0, 1);
    ZERO(fx);
}

static bool is_fill(const Quad *quad) {
    const AtlasEntry *white = &atlas_entries[SPRITE_WHITE];
    const AtlasPage page = atlas_pages[white->page];
    return quad->texture == white->page + 1U &&
           quad->u == (float)(white->x + 1) / (float)page.width &&
           quad->v == (float)(white->y + 1) / (float)page.height;
}

// Any place, lit or dark, as each player is hurt or stands in a blast.
static void sweep_floor(RunMode mode, int floor, int players, int most[2]) {
    Rng rng = {(uint32_t)floor};
    start(mode, floor, players);
    for (int place = 0; place < 8; place++) {
        scatter_players(&rng);
        scene.omen.kind = place % 4 == 3 ? OMEN_DARKNESS : OMEN_NONE;
        for (int i = 0; i < players; i++) {
            happen_to(i, EVENT_HURT);
            happen_to(i, EVENT_BLAST);
        }
        show(2);
        most[0] = int_max(most[0], screen.calls);
        most[1] = int_max(most[1], screen.batches);
    }
}

TEST(every_floor_is_drawn_within_the_budget) {
    for (int players = 1; players <= MAX_PLAYERS; players *= 2) {
        int most[2] = {0};
        for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN); floor++) {
            sweep_floor(RUN_CAMPAIGN, floor, players, most);
        }
        sweep_floor(RUN_ABYSS, 1, players, most);
        print_message("%d playing: at most %d calls and %d batches\n", players, most[0], most[1]);
        assert_in_range(most[0], 1, players == 1 ? 2500 : 4000);
        assert_in_range(most[1], 1, MAX_BATCHES);
    }
}

// Every kind of thing round player 1, and one of each page held as well.
static void crowd_the_view(void) {
    const Body *body = &scene.players[0].mover.body;
    uint64_t pages = 0;
    ZERO(scene.things);
    for (int kind = THING_NONE + 1; kind < THING_KIND_COUNT; kind++) {
        const uint64_t page = (uint64_t)1 << atlas_entries[thing_looks[kind].sprite].page;
        for (int held = 0; held <= !(pages & page); held++) {
            Thing *thing = things_add(&scene.things, (ThingKind)kind, body->x, body->y);
            assert_non_null(thing);
            thing->holder = (uint8_t)held;
            thing->burn_ticks = kind % 16 == 0;
        }
        pages |= page;
    }
    for (int i = 0; i < scene.run.player_count; i++) {
        scene.players[i].worn.gear = (1U << WORN_COUNT) - 1;
        happen_to(i, EVENT_BLAST);
    }
}

static bool draws_page_of(Sprite sprite) {
    for (int i = 0; i < screen.quad_count; i++) {
        if (screen.quads[i].texture == atlas_entries[sprite].page + 1U) {
            return true;
        }
    }
    return false;
}

TEST(with_every_page_in_view_all_are_drawn_and_the_batches_keep_to_the_budget) {
    int most = 0;
    for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN); floor++) {
        Rng rng = {(uint32_t)floor};
        start(RUN_CAMPAIGN, floor, MAX_PLAYERS);
        scatter_players(&rng);
        crowd_the_view();
        app.screen_ticks = UINT16_MAX;
        for (int recap = 0; recap <= 1; recap++) {
            app.screen = recap ? SCREEN_RECAP : SCREEN_PLAY;
            show(2);
            most = int_max(most, screen.batches);
            for (int kind = THING_NONE + 1; kind < THING_KIND_COUNT; kind++) {
                const Sprite sprite = thing_looks[kind].sprite;
                assert_true(sprite == NO_SPRITE || draws_page_of(sprite));
            }
        }
    }
    print_message("crowded: at most %d batches\n", most);
    assert_in_range(most, 1, MAX_BATCHES);
}

// Whether the HUD or a notice has put a solid fill over the middle of player 1.
static bool player_is_hidden(void) {
    const Box view = camera_window(&fx.cameras.own[0], VIEW_HEIGHT_PX, fx.tick);
    const Body *body = &scene.players[0].mover.body;
    const int x = 2 * (fixed_floor(body->x) - view.left);
    const int y = 2 * (fixed_floor(body_middle_y(body)) - view.top);
    const uint32_t explorer = atlas_entries[explorer_looks[0].sprite].page + 1U;
    bool hidden = true;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        if (box_contains(quad->box, x, y) && quad->texture == explorer) {
            hidden = false;
        } else if (box_contains(quad->box, x, y) && is_fill(quad)) {
            hidden |= tint_coverage(quad->color) > DITHER_FULL / 2;
        }
    }
    return hidden;
}

TEST(no_plate_or_notice_hides_a_player_anywhere_on_the_floor) {
    for (int players = 1; players <= MAX_PLAYERS; players *= MAX_PLAYERS) {
        start(RUN_CAMPAIGN, 2, players);
        scene_load_all();
        screen_local_players = 1;
        scene.omen.kind = OMEN_TREMORS;
        scene.countdown_ticks = 100;
        scene.players[0].reading = THING_BOMB;
        scene.players[0].reading_ticks = 100;
        for (int y = 2; y < scene.plan.height; y++) {
            for (int x = 2; x < scene.plan.width; x += 13) {
                scene.players[0].mover.body.x = tile_middle(x);
                scene.players[0].mover.body.y = tile_start(y);
                ZERO(fx);
                show(1);
                assert_false(player_is_hidden());
            }
        }
    }
}

// The red of the last of the rock's pattern to be drawn at a point of the screen.
static uint32_t rock_shade_at(int x, int y) {
    const uint32_t rock = atlas_entries[chapter_art[scene.plan.spec.chapter].rock].page + 1U;
    uint32_t shade = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        shade = quad->texture == rock && box_contains(quad->box, x, y) ? quad->color >> 24 : shade;
    }
    return shade;
}

TEST(rock_darkens_steadily_with_distance_from_open_space) {
    start(RUN_CAMPAIGN, 2, 1);
    scene_load_all();
    const int row = scene.plan.height / 2;
    for (int y = 1; y < scene.plan.height - 1; y++) {
        for (int x = 1; x < scene.plan.width - 1; x++) {
            tilemap_set(&scene.terrain.map, x, y, y < row ? TILE_AIR : TILE_ROCK);
        }
    }
    scene.players[0].mover.body.y = tile_start(row);
    show(1);
    const int ground =
        2 * (row * TILE_PX - camera_window(&fx.cameras.own[0], VIEW_HEIGHT_PX, 0).top);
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
        if (is_fill(quad) && quad->color >> 24 > 128) {
            area += (quad->box.right - quad->box.left) * (quad->box.bottom - quad->box.top);
        }
    }
    return area;
}

// Counts the frames of a chain of blasts in which the wall moves, and in which the screen flashes.
static void watch_blasts(unsigned options_off, int *shaken, int *flashed) {
    start(RUN_CAMPAIGN, 1, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    app.options[0].off = (uint8_t)options_off;
    show(1);
    const Quad wall = screen.quads[0];
    const int calm_area = bright_fill_area();
    *shaken = *flashed = 0;
    for (int tick = 0; tick < 60; tick++) {
        if (tick % 15 == 0) {
            happen_to(0, EVENT_BLAST);
            happen_to(0, EVENT_HURT);
        }
        show(1);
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
        with_both = off ? with_both : fx;
        assert_memory_equal(&fx, &with_both, sizeof fx);
    }
}

// How many times a player's number is drawn, in their colour.
static int numbers_shown(int player) {
    const AtlasEntry *font = &atlas_entries[SPRITE_FONT];
    const AtlasPage page = atlas_pages[font->page];
    const int glyph = '1' + player - ' ';
    const int left = font->x + glyph % font->columns * font->width;
    const int top = font->y + glyph / font->columns * font->height;
    int count = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        count += quad->texture == font->page + 1U &&
                 quad->color >> 8 == explorer_looks[player].tint >> 8 &&
                 quad->u == (float)left / (float)page.width &&
                 quad->v == (float)top / (float)page.height;
    }
    return count;
}

TEST(a_number_marks_each_player_in_the_hud_in_every_pane_and_as_a_ghost) {
    Rng rng = {1};
    start(RUN_CAMPAIGN, 3, MAX_PLAYERS);
    scene.players[1].status = PLAYER_DEAD;
    scene.players[1].status_ticks = 2 * GHOST_RISE_TICKS;
    scene.players[1].ghost =
        (Ghost){.x = scene.players[0].mover.body.x, .y = scene.players[0].mover.body.y};
    show(1);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(numbers_shown(i) >= 2);
    }
    start(RUN_CAMPAIGN, 3, MAX_PLAYERS);
    scatter_players(&rng);
    show(1);
    assert_true(fx.cameras.apart);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(numbers_shown(i) >= MAX_PLAYERS + 1);
    }
}

// A standing explorer's outline, a word for each row.
static void trace_explorer(int player, uint32_t rows[32]) {
    const Sprite sprite = explorer_looks[player].sprite;
    Canvas canvas;
    ZERO(screen);
    canvas_begin(&canvas);
    canvas_silhouette(&canvas, sprite, POSE_IDLE, 15 - atlas_entries[sprite].width / 2,
                      32 - atlas_entries[sprite].height, false);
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
    start(RUN_CAMPAIGN, 3, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    for (int dark = 0; dark <= 1; dark++) {
        scene.omen.kind = dark ? OMEN_DARKNESS : OMEN_NONE;
        show(1);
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
    show(0);
    for (int i = 0; i < screen.quad_count; i++) {
        if (!box_equals(screen.quads[i].box, before.quads[i].box)) {
            return screen.quads[i].box;
        }
    }
    return (Box){0};
}

TEST(the_needle_swings_toward_the_exit) {
    start(RUN_CAMPAIGN, 1, 1);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    worn_put_on(&scene.players[0], THING_NEEDLE);
    show(1);
    scene.plan.exit_y = (uint16_t)tile_containing(scene.players[0].mover.body.y);
    scene.plan.exit_x = 0;
    const Box left = first_change();
    scene.plan.exit_x = scene.plan.width;
    const Box right = first_change();
    assert_in_range(left.right, 1, right.left);
}

TEST(only_the_jar_shows_what_is_in_a_pot) {
    for (int worn = 0; worn < 2; worn++) {
        start(RUN_CAMPAIGN, 1, 1);
        const Body *body = &scene.players[0].mover.body;
        Thing *pot = things_add(&scene.things, THING_POT, body->x + TILE_SIZE, body->y);
        worn_put_on(&scene.players[0], worn ? THING_GLOW_JAR : THING_FELT_SOLES);
        show(1);
        pot->phase = THING_GOLD;
        assert_int_equal(first_change().right > 0, worn);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_is_drawn_within_the_budget),
        cmocka_unit_test(with_every_page_in_view_all_are_drawn_and_the_batches_keep_to_the_budget),
        cmocka_unit_test(no_plate_or_notice_hides_a_player_anywhere_on_the_floor),
        cmocka_unit_test(rock_darkens_steadily_with_distance_from_open_space),
        cmocka_unit_test(shake_and_flashes_each_obey_their_switch_and_the_state_is_the_same),
        cmocka_unit_test(a_number_marks_each_player_in_the_hud_in_every_pane_and_as_a_ghost),
        cmocka_unit_test(no_two_explorers_have_the_same_outline),
        cmocka_unit_test(on_a_dark_floor_the_lamp_keeps_a_circle_clear_and_the_rest_is_veiled),
        cmocka_unit_test(the_needle_swings_toward_the_exit),
        cmocka_unit_test(only_the_jar_shows_what_is_in_a_pot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
