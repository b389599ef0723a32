// Plays example/cart.c on a console that is a few variables. A read of an absent chunk traps.
#include "tests/support/testing.h"

// The state must have no padding. Waking is no part of it, and has some.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
#include "engine/entities/awake.h"
#pragma GCC diagnostic ignored "-Wpadded"
#include "engine/entities/waking.h"
#pragma GCC diagnostic error "-Wpadded"
#include "tests/engine/example/cart.c" // NOLINT(bugprone-suspicious-include): its state is static
#pragma GCC diagnostic pop

#include <stdio.h>
#include <string.h>

#define BOTH_STICKS (3 << 10)

static struct {
    uint32_t players, local_mask, writes;
    uint32_t buttons[MAX_PLAYERS];
    SaveFile saves[MAX_PLAYERS];
    char log[4096];
} console;

uint32_t zx_player_count(void) {
    return console.players;
}

uint32_t zx_local_player_mask(void) {
    return console.local_mask;
}

uint32_t zx_buttons_held(uint32_t player) {
    return console.buttons[player];
}

uint32_t zx_load(uint32_t slot, void *bytes, uint32_t most) {
    assert_true(console.saves[slot].size <= most);
    memcpy(bytes, console.saves[slot].bytes, console.saves[slot].size);
    return console.saves[slot].size;
}

uint32_t zx_save(uint32_t slot, const void *bytes, uint32_t size) {
    memcpy(console.saves[slot].bytes, bytes, size);
    console.saves[slot].size = size;
    console.writes++;
    return 0;
}

void zx_log(const char *text, uint32_t length) {
    const size_t used = strlen(console.log);
    snprintf(&console.log[used], sizeof console.log - used, "%.*s\n", (int)length, text);
}

static void hold(uint32_t buttons, int ticks) {
    console.buttons[0] = buttons;
    for (int tick = 0; tick < ticks; tick++) {
        cart_update();
    }
}

// Lets the players fall to the road, which takes 200 ticks.
static void power_on(uint32_t players, uint32_t local_mask) {
    ZERO(console);
    ZERO(root);
    ZERO(trace);
    console.players = players;
    console.local_mask = local_mask;
    cart_init();
    hold(0, 200);
}

static void run_to(int column) {
    const Body *body = &root.players[0];
    for (int ticks = 0; tile_containing(body->x) != column; ticks++) {
        assert_true(ticks < 10000);
        hold(tile_containing(body->x) < column ? BUTTON_RIGHT : BUTTON_LEFT, 1);
    }
}

static uint32_t saved_best(int player) {
    SaveFile file;
    uint32_t best;
    assert_int_equal(save_slots_load(player, &file, open_save), SAVE_VALID);
    save_file_read(&file, "BEST", &best, sizeof best);
    return best;
}

TEST(a_player_falls_to_the_road_and_runs_to_its_far_end_while_another_stays) {
    power_on(2, 3);
    assert_int_equal(root.players[0].y, tile_start(ROAD_ROW));
    run_to(MAP_MAX_WIDTH - 1);
    hold(BUTTON_RIGHT, 10);
    assert_int_equal(body_box(&root.players[0]).right, tile_start(MAP_MAX_WIDTH));
    assert_true(root.players[0].grounded && root.players[1].grounded);
    assert_int_equal(root.hits, MAP_MAX_WIDTH / NEST_SPACING);
    assert_int_equal(root.store.count, root.hits);
}

TEST(a_slime_goes_home_if_untouched_is_stored_if_hurt_and_stays_dead) {
    const int nest = NEST_SPACING - 1;
    power_on(1, 1);
    assert_int_equal(root.slimes.count, 0);
    run_to(nest - 3);
    assert_int_equal(root.slimes.count, 1);
    run_to(2);
    assert_int_equal(root.slimes.count + root.store.count, 0);
    for (int lives = 3; lives > 0; lives--) {
        run_to(nest - 3);
        assert_int_equal(root.slimes.count, 1);
        assert_int_equal(root.slimes.list[0].lives, lives);
        assert_int_equal(root.slimes.list[0].body.x, tile_middle(nest));
        run_to(nest + 1);
        run_to(2);
        assert_int_equal(root.slimes.count, 0);
        assert_int_equal(root.store.count, lives > 1);
    }
    run_to(nest);
    assert_int_equal(root.slimes.count, 0);
}

TEST(only_a_local_player_is_saved_and_not_before_the_wait_nor_twice) {
    power_on(2, 2);
    while (root.hits == 0) {
        hold(BUTTON_RIGHT, 1);
    }
    hold(BUTTON_LEFT, TICKS_PER_SECOND + SAVE_WAIT_TICKS - 2);
    assert_int_equal(console.writes, 0);
    static Game before;
    before = root;
    for (int attempt = 0; attempt < 2; attempt++) {
        root = before; // a rollback
        hold(0, 100);
        assert_int_equal(console.writes, 1);
    }
    assert_int_equal(saved_best(0), 0);
    assert_int_equal(saved_best(1), 1);
    assert_true(save_timer_is_idle(&root.save_timer));
}

TEST(a_hit_that_a_rollback_cancels_is_never_written) {
    power_on(2, 1);
    run_to(NEST_SPACING - 2);
    static Game confirmed;
    confirmed = root;
    hold(BUTTON_RIGHT, 7);
    save_timer_seal_within(&root.save_timer, 1);
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(root.sealed_hits, 1);
    root = confirmed;
    hold(BUTTON_LEFT, 200);
    assert_int_equal(console.writes, 0);
}

TEST(a_newer_save_is_left_alone) {
    power_on(1, 1);
    save_file_start(&console.saves[0], (SaveFormat){.magic = {'R', 'O', 'A', 'D'}, .version = 2});
    run_to(NEST_SPACING + 1);
    hold(0, 200);
    assert_int_equal(root.hits, 1);
    assert_int_equal(console.writes, 0);
}

TEST(clicking_both_sticks_logs_the_inputs_so_far_and_then_each_tick) {
    power_on(2, 1);
    hold(BUTTON_RIGHT, 5);
    assert_string_equal(console.log, "");
    hold(BOTH_STICKS, 1);
    static const char start[] = "trace from=1 local=1 200x00,00 5x08,00\n"
                                "trace tick=206 local=1 pads=000c,00 game=";
    assert_memory_equal(console.log, start, strlen(start));
    assert_int_equal(strlen(console.log), strlen(start) + strlen("12345678\n"));
    hold(0, 1);
    assert_non_null(strstr(console.log, "\ntrace tick=207 local=1 pads=00,00 game="));
    cart_render();
    assert_non_null(strstr(console.log, "\ntrace drawn=207\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_falls_to_the_road_and_runs_to_its_far_end_while_another_stays),
        cmocka_unit_test(a_slime_goes_home_if_untouched_is_stored_if_hurt_and_stays_dead),
        cmocka_unit_test(only_a_local_player_is_saved_and_not_before_the_wait_nor_twice),
        cmocka_unit_test(a_hit_that_a_rollback_cancels_is_never_written),
        cmocka_unit_test(a_newer_save_is_left_alone),
        cmocka_unit_test(clicking_both_sticks_logs_the_inputs_so_far_and_then_each_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
