// What is laid over the world: plates, notices, tags and markers.
#include "tests/present/studio.h"

#include "content.h"
#include "game/sim/player/ghost.h"
#include "game/sim/strings.h"
#include "tests/support/testing.h"

#include <string.h>

// Whether the HUD or a notice has put a solid fill over the middle of player 1.
static bool player_is_hidden(void) {
    const Box view =
        camera_view(&studio.fx.cameras.list[0], VIEW_WIDTH_PX, VIEW_HEIGHT_PX, studio.fx.tick);
    const Body *body = &scene.players[0].mover.body;
    const int x = 2 * (fixed_floor(body->x) - view.left);
    const int y = 2 * (fixed_floor(body_middle_y(body)) - view.top);
    const uint32_t explorer = atlas_entry(explorer_sprite(&scene, 0)).page + 1U;
    bool hidden = true;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        if (box_contains(quad->box, x, y) && quad->texture == explorer) {
            hidden = false;
        } else if (box_contains(quad->box, x, y) && screen_is_fill(quad)) {
            hidden |= tint_coverage(quad->color) > DITHER_FULL / 2;
        }
    }
    return hidden;
}

TEST(no_plate_or_notice_hides_a_player_anywhere_on_the_floor) {
    for (int players = 1; players <= MAX_PLAYERS; players *= MAX_PLAYERS) {
        studio_start(RUN_CAMPAIGN, 2, players);
        scene_load_all();
        screen_local_players = 1;
        scene.floor_event.kind = FLOOR_EVENT_TREMORS;
        scene.countdown_ticks = 100;
        scene.players[0].reading = THING_BOMB;
        scene.players[0].reading_ticks = 100;
        for (int y = 2; y < scene.plan.height; y++) {
            for (int x = 2; x < scene.plan.width; x += 13) {
                scene.players[0].mover.body.x = tile_middle(x);
                scene.players[0].mover.body.y = tile_start(y);
                ZERO(studio.fx);
                studio_show(1);
                assert_false(player_is_hidden());
            }
        }
    }
}

// How many times a player's number is drawn, in their colour.
static int numbers_shown(int player) {
    int count = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        count +=
            screen_glyph(quad) == '1' + player && quad->color >> 8 == explorer_tints[player] >> 8;
    }
    return count;
}

TEST(a_number_marks_each_player_in_the_hud_in_every_pane_and_as_a_ghost) {
    Rng rng = {1};
    studio_start(RUN_CAMPAIGN, 3, MAX_PLAYERS);
    scene.players[1].status = PLAYER_DEAD;
    scene.players[1].status_ticks = 2 * GHOST_RISE_TICKS;
    scene.players[1].ghost =
        (Ghost){.x = scene.players[0].mover.body.x, .y = scene.players[0].mover.body.y};
    studio_show(1);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(numbers_shown(i) >= 2);
    }
    studio_start(RUN_CAMPAIGN, 3, MAX_PLAYERS);
    studio_scatter_players(&rng);
    studio_show(1);
    assert_true(studio.fx.cameras.apart);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(numbers_shown(i) >= MAX_PLAYERS + 1);
    }
}

TEST(the_caption_of_any_kind_is_shown_whole) {
    studio_start(RUN_CAMPAIGN, 1, 1);
    scene.players[0].reading_ticks = 100;
    for (int kind = THING_NONE + 1; kind < kind_count; kind++) {
        const Strings words = kind_text((ThingKind)kind);
        scene.players[0].reading = (uint8_t)kind;
        studio_show(1);
        assert_true(screen_says(words.entry));
    }
}

// Puts a player at the first sign whose words start so.
static void stand_at_sign(int player, const char *start) {
    for (int i = 0; i < scene.plan.width * scene.plan.height; i++) {
        const int x = i % scene.plan.width;
        const int y = i / scene.plan.width;
        char words[SIGN_TEXT_SIZE];
        if (plan_sign_text(&scene.plan, x, y, words) && strncmp(words, start, strlen(start)) == 0) {
            scene.players[player].mover.body.x = tile_middle(x);
            scene.players[player].mover.body.y = tile_start(y + 1);
            return;
        }
    }
    fail_msg("no sign starts with %s", start);
}

TEST(a_sign_names_the_buttons_of_whoever_reads_it) {
    studio_start(RUN_TUTORIAL, 1, 2);
    scene_load_all();
    stand_at_sign(1, "{BOMB} THROWS");
    screen_local_players = 1 << 1;
    studio.app.swapped = 1 << 0;
    studio_show(1);
    assert_true(screen_says("C THROWS A BOMB"));
    studio.app.swapped = 1 << 1;
    studio_show(1);
    assert_true(screen_says("X THROWS A BOMB"));
}

TEST(a_price_tag_gives_way_to_a_players_number) {
    studio_start(RUN_CAMPAIGN, 2, 2);
    scene_warp(0, scene.plan.width / 2, scene.plan.height / 2);
    scene.players[1].mover.body = scene.players[0].mover.body;
    scene.players[1].mover.body.x -= 6 * TILE_SIZE;
    scene.floor_ticks = UINT16_MAX;
    bytes_fill(studio.app.lessons, UINT8_MAX, sizeof studio.app.lessons);
    ZERO(scene.things);
    const Body *body = &scene.players[0].mover.body;
    Thing *ware = things_add(&scene.things, THING_BOMB_BAG, body->x + 3 * TILE_SIZE, body->y);
    ware->for_sale = true;
    studio_show(1);
    assert_true(screen_says("K"));
    for (; ware->body.x > body->x; ware->body.x -= FIXED(1)) {
        studio_show(1);
        assert_false(screen_glyphs_collide());
    }
}

TEST(hashes_from_an_earlier_showing_are_not_listed) {
    studio_start(RUN_CAMPAIGN, 1, 1);
    studio.app.switches = SWITCH_OVERLAY;
    studio.app.tick = 510;
    studio.app.recent_hashes[0] = (TickHash){.tick = 480, .hash = 0xAAAA0001};
    studio.app.recent_hashes[1] = (TickHash){.tick = 120, .hash = 0xBBBB0002};
    studio_show(1);
    assert_true(screen_says("480 AAAA0001"));
    assert_false(screen_says("BBBB0002"));
}

// The health is the first figure on the first plate.
static Tint colour_of_health(void) {
    int i = 0;
    while (screen_glyph(&screen.quads[i]) != '1') {
        assert_true(++i < screen.quad_count);
    }
    return screen.quads[i].color >> 16 & 0xF0;
}

TEST(the_last_heart_blinks_only_with_flashes_on) {
    for (int off = 0; off <= OPTION_FLASHES; off += OPTION_FLASHES) {
        studio_start(RUN_CAMPAIGN, 1, 1);
        studio.app.saves.gathering.options[0].off = (uint8_t)off;
        scene.players[0].health = 1;
        studio_show(1);
        const Tint first = colour_of_health();
        studio_show(16);
        assert_int_equal(colour_of_health() != first, !off);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_plate_or_notice_hides_a_player_anywhere_on_the_floor),
        cmocka_unit_test(a_number_marks_each_player_in_the_hud_in_every_pane_and_as_a_ghost),
        cmocka_unit_test(the_caption_of_any_kind_is_shown_whole),
        cmocka_unit_test(a_sign_names_the_buttons_of_whoever_reads_it),
        cmocka_unit_test(a_price_tag_gives_way_to_a_players_number),
        cmocka_unit_test(hashes_from_an_earlier_showing_are_not_listed),
        cmocka_unit_test(the_last_heart_blinks_only_with_flashes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
