#include "content.h"
#include "game/sim/things/kind.h"
#include "present/fx/fx.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static App app;
static Fx fx;

static int start(void **state) {
    (void)state;
    scene_generate((RunSetup){.seed = 1, .floor = 1, .player_count = 1});
    app = (App){.screen = SCREEN_PLAY, .game = scene};
    app.game.events.count = 0;
    ZERO(fx);
    return 0;
}

static void happen(EventKind kind, int value) {
    const Body *body = &app.game.players[0].mover.body;
    events_add(&app.game.events, kind, value, body->x, body->y);
    fx_step(&fx, &app);
    app.game.events.count = 0;
}

static void wait_ticks(int ticks) {
    for (int i = 0; i < ticks; i++) {
        fx_step(&fx, &app);
    }
}

static int particles_alive(void) {
    int count = 0;
    for (int i = 0; i < MAX_BURSTS; i++) {
        count += burst_particle_count(&fx.bursts.list[i], fx.tick);
    }
    return count;
}

TEST(every_kind_of_burst_starts_at_its_place_moves_smoothly_and_ends) {
    for (int kind = BURST_NONE + 1; kind < BURST_KIND_COUNT; kind++) {
        // Born just before the clock wraps.
        const Burst burst = {
            .kind = (uint8_t)kind, .born_tick = UINT32_MAX - 3, .x_px = 500, .y_px = 300};
        const int count = burst_particle_count(&burst, burst.born_tick);
        assert_true(count > 0);
        for (int i = 0; i < count; i++) {
            Particle last;
            Particle now;
            assert_true(burst_particle(&burst, i, burst.born_tick, &last));
            assert_true(int_abs(last.x_px - 500) <= 20 && int_abs(last.y_px - 300) <= 20);
            for (uint32_t tick = burst.born_tick + 1; burst_particle(&burst, i, tick, &now);
                 tick++) {
                assert_int_equal(burst_particle_count(&burst, tick), count);
                assert_in_range(now.progress, last.progress + 1, 255);
                assert_true(int_abs(now.x_px - last.x_px) <= 8 &&
                            int_abs(now.y_px - last.y_px) <= 8);
                last = now;
            }
        }
        assert_int_equal(burst_particle_count(&burst, burst.born_tick + 2 * TICKS_PER_SECOND), 0);
    }
}

TEST(a_full_ring_loses_its_oldest_bursts) {
    for (int i = 0; i < MAX_BURSTS + 10; i++) {
        bursts_add(&fx.bursts, (Burst){.kind = BURST_DUST, .x_px = (int16_t)i});
    }
    assert_int_equal(bursts_recent(&fx.bursts, 0)->x_px, MAX_BURSTS + 9);
    assert_int_equal(bursts_recent(&fx.bursts, MAX_BURSTS - 1)->x_px, 10);
}

TEST(a_blast_makes_fire_and_shake_that_pass) {
    happen(EVENT_BLAST, 0);
    assert_int_equal(bursts_recent(&fx.bursts, 0)->kind, BURST_FIREBALL);
    assert_true(particles_alive() > 20 && fx.cameras.list[0].shake_ticks > 20);
    wait_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(particles_alive() + fx.cameras.list[0].shake_ticks, 0);
}

TEST(treasure_shows_its_worth_and_supplies_do_not) {
    happen(EVENT_COLLECT, THING_GOLD);
    assert_int_equal(bursts_recent(&fx.bursts, 0)->kind, BURST_SCORE);
    assert_int_equal(bursts_recent(&fx.bursts, 0)->amount, kind_rules(THING_GOLD).gold);
    happen(EVENT_COLLECT, THING_BOMB_BAG);
    assert_int_equal(bursts_recent(&fx.bursts, 0)->kind, BURST_GLINTS);
}

TEST(every_general_noise_is_seen_as_well_as_heard) {
    for (int kind = EVENT_FLUTTER; kind <= EVENT_TOLL; kind++) {
        happen((EventKind)kind, 0);
        assert_true(particles_alive() > 0);
        wait_ticks(2 * TICKS_PER_SECOND);
    }
}

TEST(a_hit_holds_the_picture_of_its_victim_alone_and_briefly) {
    Body body = app.game.players[0].mover.body;
    const int x = fixed_floor(body.x);
    happen(EVENT_HIT, THING_HOPPER);
    for (int tick = 0; tick < HIT_PAUSE_TICKS; tick++) {
        body.x += FIXED(3);
        const Burst *pause = fx_hit_pause(&fx, BURST_STRUCK, THING_HOPPER, &body);
        assert_non_null(pause);
        assert_int_equal(pause->x_px, x);
        assert_null(fx_hit_pause(&fx, BURST_STRUCK, THING_MOTH, &body));
        wait_ticks(1);
    }
    assert_null(fx_hit_pause(&fx, BURST_STRUCK, THING_HOPPER, &body));
}

TEST(a_pause_freezes_everything) {
    happen(EVENT_BLAST, 0);
    const Fx before = fx;
    app.screen = SCREEN_PAUSE;
    wait_ticks(10);
    assert_memory_equal(&fx, &before, sizeof fx);
}

TEST(nothing_is_carried_to_the_next_floor) {
    happen(EVENT_BLAST, 0);
    app.game.phase = PHASE_ARRIVING;
    wait_ticks(1);
    assert_int_equal(particles_alive(), 0);
    assert_false(fx.cameras.placed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_kind_of_burst_starts_at_its_place_moves_smoothly_and_ends,
                               start),
        cmocka_unit_test_setup(a_full_ring_loses_its_oldest_bursts, start),
        cmocka_unit_test_setup(a_blast_makes_fire_and_shake_that_pass, start),
        cmocka_unit_test_setup(treasure_shows_its_worth_and_supplies_do_not, start),
        cmocka_unit_test_setup(every_general_noise_is_seen_as_well_as_heard, start),
        cmocka_unit_test_setup(a_hit_holds_the_picture_of_its_victim_alone_and_briefly, start),
        cmocka_unit_test_setup(a_pause_freezes_everything, start),
        cmocka_unit_test_setup(nothing_is_carried_to_the_next_floor, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
