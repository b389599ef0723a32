// What holds for all gear: where it is sold, what it keeps, and that it does nothing by itself.
#include "game/app/saves/profile.h"
#include "game/app/saves/saved_run.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/sleep.h"
#include "tests/content/items/workshop.h"
#include "tests/support/invariants.h"

static bool is_gear(ThingKind kind) {
    return kind_spawns(kind).where & SPAWN_AS_GEAR;
}

TEST(all_gear_has_a_price_an_entry_and_a_specialist_and_is_on_the_shelves_of_every_chapter) {
    for (Chapter chapter = 0; chapter < (Chapter)chapter_count; chapter++) {
        scene_draw(field);
        scene.plan.spec.chapter = chapter;
        scene.plan.spec.builder = BUILDER_PATH;
        make_shop_at(0, 0);
        spawn_table_build(&scene);
        bool shelved[MAX_KINDS] = {0};
        for (scene.plan.seed = 0; scene.plan.seed < 200; scene.plan.seed++) {
            for (int x = 2; x < 8; x++) {
                shelved[spawn_kind_in_slot(&scene, TILE_SLOT_CHEST, x, 2)] = true;
            }
        }
        for (int place = 1; place < kind_count; place++) {
            const ThingKind kind = kind_at(place);
            if (is_gear(kind) && !(shelved[kind] && kind_spawns(kind).trades &&
                                   kind_rules(kind).worth >= 2000 && kind_text(kind).entry[0])) {
                fail_msg("%s, in chapter %d", kind_rows[kind].name, chapter);
            }
        }
    }
}

static const struct {
    ThingKind kind, contents;
    uint8_t phase, pose;
} used_tools[MAX_PLAYERS] = {{THING_BUCKET, THING_NONE, 2, 2},
                             {THING_SACK, THING_BOMB, 77, 1},
                             {THING_STOCKPOT, THING_NONE, 9, 2},
                             {THING_TROWEL, THING_NONE, 4, 0}};

static Thing *add_used_tool(int which, const Body *at) {
    Thing *tool = things_add(&scene.things, used_tools[which].kind, at->x, at->y);
    tool->phase = used_tools[which].phase;
    container_of(tool)->contents = used_tools[which].contents;
    return tool;
}

static void assert_is_used_tool(const Thing *tool, int which) {
    assert_non_null(tool);
    assert_int_equal(tool->kind, used_tools[which].kind);
    assert_int_equal(tool->phase, used_tools[which].phase);
    assert_int_equal(tool->pose, used_tools[which].pose);
    assert_int_equal(container_of(tool)->contents, used_tools[which].contents);
}

static void assert_party_is_outfitted(uint64_t gear) {
    HOLD_UNTIL(0, scene.phase == PHASE_PLAYING)
    scene_hold(0, 2);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_is_used_tool(things_find(&scene.things, scene.players[i].held), i);
        assert_true(scene.players[i].worn.gear == gear);
    }
}

TEST(four_who_wear_everything_and_hold_used_tools_keep_it_all_through_the_exit_and_a_save) {
    const uint64_t everything = UINT64_MAX >> (MAX_WORN - worn_count);
    scene_generate((RunSetup){.seed = 3, .floor = 1, .player_count = MAX_PLAYERS});
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Player *each = &scene.players[i];
        each->worn.gear = everything;
        hands_catch(&scene, each, add_used_tool(i, &each->mover.body));
    }
    game_leave_floor(&scene);
    HOLD_UNTIL(0, scene.run.floor == 2)
    SavedRun run = {.progress = progress_of(&scene), .id = 1};
    assert_party_is_outfitted(everything);

    SaveFile file;
    save_file_start(&file, PROFILE_FORMAT);
    static const uint32_t fullest_journal[MAX_KINDS];
    assert_true(
        save_file_write(&file, SECTION_JOURNAL, 0, fullest_journal, sizeof fullest_journal));
    saved_run_write(&file, &run);
    ZERO(run);
    assert_true(saved_run_read(&file, &run));
    progress_resume(&scene, &run.progress);
    assert_party_is_outfitted(everything);
}

TEST(a_used_tool_is_the_same_after_sleep) {
    for (int i = 0; i < COUNT_OF(used_tools); i++) {
        scene_draw(field);
        wake_put_to_sleep(&scene, add_used_tool(i, body));
        assert_int_equal(scene_count(used_tools[i].kind), 0);
        scene.wake_again = true;
        HOLD_UNTIL(0, scene_count(used_tools[i].kind) == 1)
        scene_hold(0, 2);
        assert_is_used_tool(scene_find(used_tools[i].kind), i);
    }
}

static void batter_with_no_players_help(ThingId id) {
    Thing *thing = things_find(&scene.things, id);
    if (thing) {
        harm_thing(
            &scene, thing,
            (Blow){.damage = DAMAGE_BLAST, .force = FIXED(3), .pierces = true, .ignites = true});
    }
    scene_hold(0, 30);
    thing = things_find(&scene.things, id);
    if (thing) {
        harm_destroy(&scene, thing);
    }
    scene_hold(0, 150);
}

TEST(gear_that_no_player_touches_changes_no_tile_even_when_it_is_burnt_and_crushed) {
    for (int place = 1; place < kind_count; place++) {
        const ThingKind kind = kind_at(place);
        if (!is_gear(kind)) {
            continue;
        }
        scene_draw(field);
        Thing *thing = scene_add(kind, 12, GROUND_Y);
        if (kind == THING_SACK) {
            container_of(thing)->contents = THING_BOMB;
        }
        batter_with_no_players_help(things_id(&scene.things, thing));
        assert_int_equal(scene_events(EVENT_DIG), 0);
        assert_int_equal(scene.liquids.puddle_count + scene_count(THING_STONE_BLOCK), 0);
    }
}

// A sack carries a creature far from the kind of slot that it was made for.
TEST(every_creature_that_a_sack_takes_can_be_let_out_on_a_bare_floor) {
    int bagged = 0;
    for (int place = 1; place < kind_count; place++) {
        const ThingKind kind = kind_at(place);
        if (!(kind_traits(kind) & TRAIT_LIVING)) {
            continue;
        }
        const Thing *sack = holding(field, THING_SACK);
        player->health = 99;
        add_stunned(kind, 3, GROUND_Y);
        use(0);
        if (container_of(sack)->contents != kind) {
            continue;
        }
        bagged++;
        use(0);
        assert_int_equal(scene_count(kind), 1);
        for (int tick = 0; tick < 400; tick++) {
            scene_hold(0, 1);
            invariants_check();
        }
    }
    assert_true(bagged >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            all_gear_has_a_price_an_entry_and_a_specialist_and_is_on_the_shelves_of_every_chapter),
        cmocka_unit_test(
            four_who_wear_everything_and_hold_used_tools_keep_it_all_through_the_exit_and_a_save),
        cmocka_unit_test(a_used_tool_is_the_same_after_sleep),
        cmocka_unit_test(
            gear_that_no_player_touches_changes_no_tile_even_when_it_is_burnt_and_crushed),
        cmocka_unit_test(every_creature_that_a_sack_takes_can_be_let_out_on_a_bare_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
