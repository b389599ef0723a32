// What comes through the exit with a player, whether they walk in or are taken.
#include "content.h"
#include "content/items/bomb.h"
#include "content/npcs/shop.h"
#include "game/sim/player/hands.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

typedef enum { WALKS_IN, LAGS, IDLES } Leaving;

typedef struct {
    uint32_t gold;
    int health, kind, phase;
} Arrival;

static Player *const second = &scene.players[1];

static Thing *give_second(ThingKind kind) {
    scene_draw("..........\n..........\n2....1..X.\n");
    Thing *thing = scene_add(kind, 0, 2);
    hands_catch(&scene, second, thing);
    return thing;
}

// Player 1 walks in. The result is what player 2 has on the next floor.
static Arrival leave(Leaving leaving) {
    const Input inputs[] = {[WALKS_IN] = MOVE_RIGHT | MOVE_UP, [LAGS] = MOVE_DOWN, [IDLES] = 0};
    for (int tick = 0; scene.phase == PHASE_PLAYING; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        scene_step((const Input[MAX_PLAYERS]){MOVE_RIGHT | MOVE_UP, inputs[leaving]});
    }
    assert_int_equal(second->status == PLAYER_EXITED, leaving == WALKS_IN);
    HOLD_UNTIL(0, scene.phase == PHASE_PLAYING)
    const Thing *held = things_find(&scene.things, second->held);
    return (Arrival){second->gold, second->health, held ? held->kind : THING_NONE,
                     held ? held->phase : 0};
}

TEST(a_tool_comes_along_as_worn_as_it_was) {
    for (Leaving leaving = WALKS_IN; leaving <= IDLES; leaving++) {
        give_second(THING_PICK)->phase = 5;
        const Arrival arrival = leave(leaving);
        assert_int_equal(arrival.kind, THING_PICK);
        assert_int_equal(arrival.phase, 5);
    }
}

TEST(an_idol_is_cashed_and_an_apprentice_is_rescued) {
    for (Leaving leaving = WALKS_IN; leaving <= IDLES; leaving++) {
        give_second(THING_IDOL);
        assert_int_equal(leave(leaving).gold, 5000);
        give_second(THING_IDOL);
        floor_event_begin(&scene, FLOOR_EVENT_GOLD_RUSH);
        assert_int_equal(leave(leaving).gold, 10000);
        give_second(THING_STRAY);
        assert_int_equal(leave(leaving).health, 5);
    }
}

TEST(a_lit_bomb_and_an_unpaid_ware_stay_behind) {
    give_second(THING_BOMB)->timer = BOMB_FUSE_TICKS;
    assert_int_equal(leave(IDLES).kind, THING_NONE);

    give_second(THING_PICK)->for_sale = true;
    scene_next_floor();
    assert_null(things_find(&scene.things, second->held));
    assert_false(shops_of(&scene)->outlawed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tool_comes_along_as_worn_as_it_was),
        cmocka_unit_test(an_idol_is_cashed_and_an_apprentice_is_rescued),
        cmocka_unit_test(a_lit_bomb_and_an_unpaid_ware_stay_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
