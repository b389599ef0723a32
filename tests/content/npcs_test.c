// The apprentice, the stations, the clock and the owls.
#include "content.h"
#include "content/npcs/owl.h"
#include "game/sim/floor/clock.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai_senses.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

#define SKY "........................................\n"
static const char *const hall = SKY SKY SKY SKY "..1...X.................................\n"
                                                "########################################\n";
enum { GROUND_Y = 4 };

static void generate(uint32_t seed, int floor) {
    scene_generate((RunSetup){.seed = seed, .floor = (uint16_t)floor, .player_count = 1});
}

// Takes the player to the floor's thing of this kind, and returns it; or NULL if it has none.
static Thing *visit(ThingKind kind) {
    for (int i = 0; i < scene.store.count; i++) {
        const Sleeper sleeper = scene.store.list[i];
        if (sleeper.kind == kind) {
            scene_warp(0, sleeper.x_px / TILE_PX, sleeper.y_px / TILE_PX - 1);
        }
    }
    Thing *thing = scene_count(kind) ? scene_find(kind) : NULL;
    if (thing) {
        assert_true(body_fits(body_box(&thing->body), &scene.terrain));
        player->mover = mover_standing(thing->body.x, thing->body.y);
    }
    return thing;
}

TEST(the_apprentice_calls_and_gives_health_carried_through_the_exit_or_left_at_it) {
    for (int carried = 0; carried < 2; carried++) {
        scene_draw(hall);
        scene_add(THING_STRAY, 2, GROUND_Y);
        scene_hold(0, 5);
        assert_int_equal(scene_events(EVENT_CRY), 1);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        player->mover.body.x = tile_middle(6) - FIXED(6);
        scene_tap(carried ? MOVE_UP : MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 10);
        assert_int_equal(player->health, 5);
        assert_int_equal(scene_count(THING_STRAY), 0);
        assert_int_equal(player->brought, THING_NONE);
    }
}

TEST(the_apprentice_can_be_hurt) {
    scene_draw(hall);
    const Thing *stray = scene_add(THING_STRAY, 3, GROUND_Y);
    scene_hold(INPUT_WHIP, WHIP_TICKS);
    assert_int_equal(stray->health, 2);
}

TEST(most_floors_have_an_apprentice) {
    int found = 0;
    for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN, USUAL_BRANCH); floor++) {
        generate((uint32_t)floor, floor);
        found += visit(THING_STRAY) != NULL;
    }
    assert_in_range(found, 13, 19);
}

TEST(stations_serve_each_player_once) {
    for (int urn = 0; urn < 2; urn++) {
        scene_draw("12\n");
        scene.players[1].mover = player->mover;
        scene_add(urn ? THING_TEA_URN : THING_GEAR_PRESS, 0, 0);
        for (int tick = 0; tick < 10; tick++) {
            scene_step((const Input[MAX_PLAYERS]){MOVE_UP, tick % 2 ? MOVE_UP : 0});
        }
        for (int i = 0; i < 2; i++) {
            assert_int_equal(scene.players[i].health, urn ? 6 : 4);
            assert_int_equal(__builtin_popcountll(scene.players[i].worn.gear), !urn);
        }
    }
}

TEST(the_foundry_has_both_stations) {
    int urns = 0;
    generate(1, 19);
    int presses = visit(THING_GEAR_PRESS) != NULL;
    for (int i = 0; i < scene.plan.room_count; i++) {
        const Room *room = &scene.plan.rooms[i];
        if (room->spot == TILE_SLOT_HEALING || room->spot == TILE_SLOT_SUPPLIES) {
            scene_warp(0, room->x * CELL_WIDTH + CELL_WIDTH / 2, room->y * CELL_HEIGHT + 5);
            urns += scene_count(THING_TEA_URN);
            presses += scene_count(THING_GEAR_PRESS);
        }
    }
    assert_true(urns > 0 && presses > 0);
}

TEST(the_clock_grows_with_the_path_and_spares_calm_arenas_and_the_tutorial) {
    EACH_CAMPAIGN_FLOOR (floor) {
        scene_generate(run_from(4, *floor));
        assert_int_equal(scene.clock.running, scene.plan.spec.builder != BUILDER_ARENA);
        const int least = int_max(CLOCK_LEAST_TICKS, scene.plan.path_length * 5 * TICKS_PER_SECOND);
        const bool cut = scene.floor_event.kind == FLOOR_EVENT_SHORT_CLOCK;
        const int ticks = (int)(scene.clock.ticks_left + scene.floor_ticks);
        assert_true(!scene.clock.running || ticks >= (cut ? CLOCK_LEAST_TICKS : least));
    }
    scene_generate((RunSetup){.floor = 1, .player_count = 1, .calm = true});
    assert_false(scene.clock.running);
    scene_generate((RunSetup){.floor = 1, .player_count = 1, .mode = RUN_TUTORIAL});
    assert_false(scene.clock.running);
}

TEST(the_floor_event_of_the_short_clock_leaves_three_fifths_but_at_least_150_seconds) {
    scene_draw(hall);
    floor_event_begin(&scene, FLOOR_EVENT_SHORT_CLOCK);
    clock_begin(&scene);
    assert_int_equal(scene.clock.ticks_left, 150 * TICKS_PER_SECOND);
    assert_false(floor_event_rules(FLOOR_EVENT_SHORT_CLOCK).suits(&scene.plan));

    scene.plan.spec.locks = 10;
    assert_true(floor_event_rules(FLOOR_EVENT_SHORT_CLOCK).suits(&scene.plan));
    clock_begin(&scene);
    assert_int_equal(scene.clock.ticks_left, clock_usual_ticks(&scene.plan) * 3 / 5);
}

static void run_out_the_clock(void) {
    scene_draw(hall);
    scene.clock.running = true;
    scene.clock.ticks_left = CLOCK_WARNING_TICKS + 1;
    scene_hold(0, CLOCK_WARNING_TICKS);
    assert_int_equal(scene_events(EVENT_TOLL), 3);
    assert_int_equal(scene_count(THING_CURFEW), 0);
    scene_hold(0, 2);
}

TEST(after_its_tolls_the_curfew_comes_from_out_of_sight_survives_a_blast_and_kills) {
    run_out_the_clock();
    const Thing *curfew = scene_find(THING_CURFEW);
    assert_true(curfew->body.x - player->mover.body.x > 2 * SIGHT_X);
    scene_add(THING_BOMB, tile_containing(curfew->body.x), GROUND_Y);
    scene_hold(0, 3 * TICKS_PER_SECOND);
    assert_int_equal(player->status, PLAYER_ALIVE);
    scene_hold(0, 10 * TICKS_PER_SECOND);
    assert_int_equal(player->status, PLAYER_DEAD);
    assert_int_equal(scene_count(THING_CURFEW), 1);
}

TEST(the_assist_sends_the_curfew_away_for_a_while) {
    run_out_the_clock();
    scene.run.assist = true;
    scene.plan.stage = PLAN_STAGES;
    scene.checkpoint_x = 2;
    scene.checkpoint_y = GROUND_Y;
    scene_hold(0, 20 * TICKS_PER_SECOND);
    assert_int_equal(scene_events(EVENT_DEATH), 1);
    assert_int_equal(scene_count(THING_CURFEW), 0);
    assert_int_equal(player->status, PLAYER_ALIVE);
}

// Goes down to an owl, and checks that merely standing there does nothing.
static const Thing *seek(ThingKind kind, int floor) {
    while (scene.run.floor < floor) {
        scene_next_floor();
    }
    const Thing *owl = visit(kind);
    assert_non_null(owl);
    for (int i = 0; i < scene.things.end; i++) {
        if (thing_has(&scene.things.list[i], TRAIT_HOSTILE)) {
            things_remove(&scene.things, &scene.things.list[i]);
        }
    }
    scene_hold(0, 100);
    assert_false(owl_is_content(owl));
    assert_int_equal(player->reading, kind);
    return owl;
}

TEST(pleasing_the_four_owls_in_turn_opens_the_hidden_floor) {
    scene_generate((RunSetup){.seed = 6, .floor = 1, .player_count = 1, .calm = true});
    const Thing *owl = seek(THING_OWL_OF_CLAY, 2);
    hands_catch(&scene, player, things_add(&scene.things, THING_IDOL, owl->body.x, owl->body.y));
    scene_hold(0, 2);
    assert_int_equal(player->held, 0);

    owl = seek(THING_OWL_OF_ICE, 9);
    things_add(&scene.things, THING_BOMB, owl->body.x, owl->body.y);
    scene_hold(0, 1);

    seek(THING_OWL_OF_BONE, 13);
    const int health = player->health;
    scene_hold(MOVE_UP, 200);
    assert_int_equal(player->health, health - 1);

    seek(THING_OWL_OF_GOLD, 17);
    scene_hold(MOVE_DOWN, 100);
    scene_next_floor();
    assert_int_equal(scene.plan.spec.builder, BUILDER_HIDDEN);
}

TEST(no_owl_appears_before_the_last_is_content_or_where_no_temple_floor_follows) {
    generate(6, 9);
    assert_null(visit(THING_OWL_OF_ICE));
    generate(6, 17);
    owls_of(&scene)->pleased = OWL_COUNT - 1;
    scene_next_floor();
    assert_null(visit(THING_OWL_OF_GOLD));
}

TEST(each_swing_of_the_curfew_that_is_dodged_leaves_silver_up_to_a_limit) {
    scene_draw("....................\n....................\n....................\n"
               ".........1..........\n####################\n");
    Thing *curfew = scene_add(THING_CURFEW, 0, 2);
    for (int tick = 0; tick < 20 * 120; tick++) {
        curfew->body.x = tile_middle(5); // it always just misses
        curfew->body.y = tile_start(3);
        scene_hold(0, 1);
    }
    assert_int_equal(scene_count(THING_TOLL_SILVER), 12);
    assert_true(kind_rules(THING_TOLL_SILVER).gold > kind_rules(THING_GEM_LARGE).gold);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_swing_of_the_curfew_that_is_dodged_leaves_silver_up_to_a_limit),
        cmocka_unit_test(
            the_apprentice_calls_and_gives_health_carried_through_the_exit_or_left_at_it),
        cmocka_unit_test(the_apprentice_can_be_hurt),
        cmocka_unit_test(most_floors_have_an_apprentice),
        cmocka_unit_test(stations_serve_each_player_once),
        cmocka_unit_test(the_foundry_has_both_stations),
        cmocka_unit_test(the_clock_grows_with_the_path_and_spares_calm_arenas_and_the_tutorial),
        cmocka_unit_test(
            the_floor_event_of_the_short_clock_leaves_three_fifths_but_at_least_150_seconds),
        cmocka_unit_test(
            after_its_tolls_the_curfew_comes_from_out_of_sight_survives_a_blast_and_kills),
        cmocka_unit_test(the_assist_sends_the_curfew_away_for_a_while),
        cmocka_unit_test(pleasing_the_four_owls_in_turn_opens_the_hidden_floor),
        cmocka_unit_test(
            no_owl_appears_before_the_last_is_content_or_where_no_temple_floor_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
