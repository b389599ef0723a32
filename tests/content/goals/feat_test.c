// Every feat is done, in the game, by what its entry says, and not by a step less.
#include "content/altars/altar.h"
#include "content/bosses/boss.h"
#include "content/companions/companion.h"
#include "content/npcs/owl.h"
#include "content/npcs/shop.h"
#include "content/npcs/stray.h"
#include "game/app/feats/feat.h"
#include "game/sim/curse.h"
#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/harm.h"
#include "tests/support/picture.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include <string.h>

#define EVERY_SIDE (1U << CHAPTER_SINKHOLE | 1U << CHAPTER_ARCHIVE | 1U << CHAPTER_NEST)

static Player *const player = &scene.players[0];
static Chronicle chronicle;
static FeatSet tried;

static void play(Input input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        scene_hold(input, 1);
        chronicle_step(&chronicle, &scene);
    }
}

// Does something between ticks, whose events the chronicle would otherwise miss.
#define BETWEEN_TICKS(action)                                                                      \
    do {                                                                                           \
        scene.events.count = 0;                                                                    \
        action;                                                                                    \
        chronicle_step(&chronicle, &scene);                                                        \
    } while (0)

static void start_run(RunSetup run) {
    run.player_count = 1;
    run.calm = true;
    scene_generate(run);
    ZERO(chronicle);
    chronicle_step(&chronicle, &scene);
}

static void start(int floor) {
    start_run((RunSetup){.seed = 1, .floor = (uint16_t)floor});
}

static void draw(const char *picture) {
    scene_draw(picture);
    ZERO(chronicle);
    if (strchr(picture, 'X')) {
        int x = 0;
        int y = 0;
        picture_find(picture_read(picture), 'X', &x, &y);
        scene.plan.exit_x = (uint16_t)x;
        scene.plan.exit_y = (uint16_t)y;
    }
}

// Goes through the exit, and on to the next floor or the end.
static void leave(void) {
    scene.arena.exit_shut = false;
    scene_warp_to_exit(0, false);
    for (int tick = 0; scene.phase == PHASE_PLAYING; tick++) {
        assert_true(tick < 200);
        play(tick % 2 ? MOVE_UP : 0, 1);
    }
    while (scene.phase != PHASE_PLAYING && scene.phase != PHASE_WON) {
        play(0, 1);
    }
}

static void check(int number, bool done) {
    const int feat = content_place(&feat_rows[number]);
    if ((chronicle.done >> feat & 1) != done) {
        fail_msg("%s is %s", feat_text(feat).name, done ? "not done" : "done too easily");
    }
    tried |= 1ULL << feat;
}

// Runs its body twice: one step short of the feat, and then with `enough`.
#define FOR_FEAT(name) for (int enough = 0; enough <= 1; check(FEAT_##name, enough), enough++)

static void note(EventKind kind) {
    BETWEEN_TICKS(explorer_event(&scene, player, kind));
}

static void take(ThingKind kind) {
    const Body *body = &player->mover.body;
    things_add(&scene.things, kind, body->x, body->y);
    play(0, 40);
}

static void carry_out(ThingKind kind) {
    const Body *body = &player->mover.body;
    hands_catch(&scene, player, things_add(&scene.things, kind, body->x, body->y));
    leave();
}

static const char *const hall = "............\n............\n............\n.1........X.\n";

TEST(feats_of_skill) {
    FOR_FEAT (STEPPING_STONES) {
        draw(".\n.\n.\n.\n1\n.\n.\n");
        for (int i = 0; i < 2 + enough; i++) {
            scene_add(THING_GRUB, 0, 6);
            for (int tick = 0; tick < 200 && scene_events(EVENT_STOMP) == i; tick++) {
                play(MOVE_JUMP, 1);
            }
        }
    }
    FOR_FEAT (NO_WHIP) {
        start(5);
        play(enough ? 0 : INPUT_WHIP, 20);
        leave();
    }
    FOR_FEAT (NO_KILLS) {
        start(9);
        BETWEEN_TICKS(
            harm_destroy(&scene, scene_add(enough ? THING_POT : THING_GRUB, scene.plan.entrance_x,
                                           scene.plan.entrance_y)));
        leave();
    }
    FOR_FEAT (UNHURT) {
        start(12);
        note(enough ? EVENT_JUMP : EVENT_HURT);
        leave();
    }
    FOR_FEAT (QUICK_FLOOR) {
        start(1);
        scene.floor_ticks = (enough ? 23 : 25) * TICKS_PER_SECOND;
        leave();
    }
    FOR_FEAT (UNHURT_IN_DARK) {
        start(2);
        scene.floor_event.dark = enough;
        leave();
    }
    FOR_FEAT (AFTER_HOURS) {
        start(1);
        scene.clock = (Clock){.running = true, .ticks_left = enough ? 1 : 1000};
        leave();
    }
    FOR_FEAT (TOLL_SILVER) {
        draw(hall);
        take(enough ? THING_TOLL_SILVER : THING_GOLD);
    }
    FOR_FEAT (UNHURT_BY_BOSS) {
        start_run((RunSetup){.seed = 1, .floor = 8});
        scene.arena.boss = 1; // Calm has none
        note(enough ? EVENT_JUMP : EVENT_HURT);
        leave();
    }
}

static void draw_cistern(unsigned lower_liquid) {
    draw("1.............X\n#~~~~#........#\n#~~~~#.........\n########.......\n"
         "########....###\n########....###\n###############\n");
    scene.plan.pools[scene.plan.pool_count++] = (Pool){.x = 1, .y = 1, .width = 4, .height = 2};
    for (int x = 8; x < 12 && lower_liquid; x++) {
        tilemap_set(&scene.terrain.map, x, 5, (Tile)(TILE_AIR | lower_liquid));
        scene.plan.pools[1] = (Pool){.x = 8, .y = 5, .width = 4, .height = 1};
        scene.plan.pool_count = 2;
    }
}

static void pass_blame_along(int links) {
    draw(hall);
    Blame blame = 1;
    for (int i = 0; i < links; i++) {
        Thing *rock = scene_add(THING_ROCK, 3 + i, 3);
        BETWEEN_TICKS(chain_pass(&scene, rock, blame));
        blame = rock->blame;
    }
}

TEST(feats_of_reactions) {
    FOR_FEAT (SHORT_CHAIN) {
        pass_blame_along(2 + enough);
    }
    FOR_FEAT (LONG_CHAIN) {
        pass_blame_along(5 + enough);
    }
    FOR_FEAT (KEG_KILL) {
        draw("..............\n1.............\n");
        scene_add(THING_GRUB, 9, 1)->stun_ticks = UINT8_MAX;
        harm_thing(&scene, scene_add(enough ? THING_POWDER_KEG : THING_BOMB, 8, 1),
                   (Blow){.damage = 2, .player = 1});
        play(0, 600);
    }
    FOR_FEAT (DART_KILL) {
        draw("............\n1...........\n##........<#\n");
        scene_add(THING_GRUB, 3, 2)->stun_ticks = UINT8_MAX;
        if (enough) {
            scene_add_blamed(THING_ROCK, 8, 0)->body.vy = FIXED(1);
        }
        play(0, 200);
    }
    FOR_FEAT (POURED) {
        draw_cistern(0);
        dig_tile(&scene, enough ? 5 : 7, enough ? 2 : 4, 1);
        play(0, 200);
        leave();
    }
    FOR_FEAT (QUENCHED) {
        draw_cistern(enough ? TILE_LAVA : 0);
        dig_tile(&scene, 5, 2, 1);
        play(0, 200);
        leave();
    }
}

static const Gate *find_false_wall(void) {
    for (uint32_t seed = 1; seed < 50; seed++) {
        start_run((RunSetup){.seed = seed, .floor = (uint16_t)(1 + seed % 7)});
        for (int i = 0; i < scene.plan.gate_count; i++) {
            if (scene.plan.gates[i].tile == TILE_CRACKED) {
                return &scene.plan.gates[i];
            }
        }
    }
    fail();
    return NULL;
}

static const Room *find_room(bool sealed) {
    for (uint32_t seed = 1; seed < 50; seed++) {
        start_run((RunSetup){.seed = seed, .floor = 2});
        for (int i = 0; i < scene.plan.room_count; i++) {
            if (scene.plan.rooms[i].sealed == sealed) {
                return &scene.plan.rooms[i];
            }
        }
    }
    fail();
    return NULL;
}

TEST(feats_of_hidden_places) {
    FOR_FEAT (FALSE_WALL) {
        const Gate *gate = find_false_wall();
        scene_load_all();
        const Box near = {tile_start(gate->x - 1), tile_start(gate->y - 1), tile_start(gate->x + 3),
                          tile_start(gate->y + 3)};
        BETWEEN_TICKS(dig_break_false_walls(&scene, near, enough ? near : (Box){0}));
    }
    FOR_FEAT (SEALED_ROOM) {
        const Room *room = find_room(enough);
        const Fixed x = tile_middle(room->x * CELL_WIDTH + 3);
        const Fixed y = tile_middle(room->y * CELL_HEIGHT + 3);
        BETWEEN_TICKS(touch_collect(&scene, player, things_add(&scene.things, THING_GOLD, x, y)));
    }
}

TEST(feats_of_wealth) {
    FOR_FEAT (IDOL) {
        start(1);
        carry_out(enough ? THING_IDOL : THING_POT);
    }
    FOR_FEAT (FIVE_IDOLS) {
        start(1);
        for (int i = 0; i < 4 + enough; i++) {
            carry_out(THING_IDOL);
        }
    }
    FOR_FEAT (REGULAR) {
        start(1);
        for (int i = 0; i < 5 + enough; i++) {
            note(EVENT_PURCHASE);
        }
    }
    FOR_FEAT (WELL_DRESSED) {
        start(1);
        player->worn.gear = enough ? 0xFF : 0x7F;
        leave();
    }
    FOR_FEAT (RICH) {
        draw(hall);
        player->gold = 149999 + (uint32_t)enough;
        leave();
    }
    FOR_FEAT (OUTLAW) {
        start(1);
        shops_of(&scene)->outlawed = enough;
        leave();
    }
    FOR_FEAT (PARDONED) {
        start(1);
        shops_of(&scene)->pardoned = enough;
        leave();
    }
    FOR_FEAT (BAILIFF) {
        draw(hall);
        BETWEEN_TICKS(harm_destroy(&scene, scene_add(enough ? THING_BAILIFF : THING_GRUB, 8, 3)));
    }
}

static void beat_boss(int floor, int ticks) {
    scene_generate((RunSetup){.seed = 1, .floor = (uint16_t)floor, .player_count = 1});
    ZERO(chronicle);
    player->health = 99;
    for (int tick = 0; tick < ticks && scene.arena.exit_shut; tick++) {
        Thing *boss = things_find(&scene.things, scene.arena.boss);
        if (boss && boss->phase != BOSS_DYING) {
            boss->phase = BOSS_DYING;
        }
        play(0, 1);
    }
}

static void finish(RunSetup run, uint32_t minutes) {
    run.floor = (uint16_t)run_floor_count(&run);
    start_run(run);
    scene.run_ticks = minutes * 60 * TICKS_PER_SECOND;
    leave();
}

TEST(feats_of_the_journey) {
    FOR_FEAT (OLD_GULP) {
        beat_boss(enough ? 8 : 15, 900);
    }
    FOR_FEAT (DOWAGER) {
        beat_boss(enough ? 15 : 8, 900);
    }
    FOR_FEAT (SINKHOLE) {
        start_run((RunSetup){.floor = (uint16_t)(10 + enough), .branch = EVERY_SIDE});
        leave();
    }
    FOR_FEAT (ARCHIVE) {
        start_run((RunSetup){.floor = 18, .branch = enough ? EVERY_SIDE : USUAL_BRANCH});
        leave();
    }
    FOR_FEAT (WIN) {
        start(21 + enough);
        leave();
    }
    FOR_FEAT (QUICK_WIN) {
        finish((RunSetup){0}, enough ? 24 : 25);
    }
    FOR_FEAT (TRUE_WIN) {
        finish((RunSetup){.branch = enough ? EVERY_SIDE : USUAL_BRANCH}, 0);
    }
    FOR_FEAT (CURSED_WIN) {
        finish((RunSetup){.curse_depth = (uint8_t)enough}, 0);
    }
    FOR_FEAT (ALL_CURSES_WIN) {
        finish((RunSetup){.curse_depth = (uint8_t)(curse_count - !enough)}, 0);
    }
    FOR_FEAT (DEEP_ABYSS) {
        start_run((RunSetup){.mode = RUN_ABYSS, .floor = (uint16_t)(3 + enough)});
    }
    FOR_FEAT (DAY) {
        start_run((RunSetup){.seed = enough ? 0x20270105 : 0x20270135, .floor = 4});
        leave();
    }
}

TEST(feats_of_secrets) {
    FOR_FEAT (RESCUES) {
        start(1);
        for (int i = 0; i < STRAYS_FOR_GIFT - !enough; i++) {
            carry_out(THING_STRAY);
        }
    }
    FOR_FEAT (OLD_FRIEND) {
        start(1);
        companion_adopt(&scene, COMPANION_JACKDAW, &player->mover.body);
        for (int i = 0; i < 4 + enough; i++) {
            leave();
        }
    }
    FOR_FEAT (FAVOURED) {
        draw(hall);
        const Thing *altar = scene_add(THING_GLUTTON, 6, 3);
        altar_credit(&scene, altar_favour_for(GIFT_HEALTH) - !enough);
        while (altar_give(&scene, altar)) {
        }
        leave();
    }
    FOR_FEAT (DESECRATION) {
        draw(hall);
        Thing *altar = scene_add(THING_GLUTTON, 6, 3);
        harm_thing(&scene, altar,
                   (Blow){.damage = 1, .cause = enough ? CAUSE_BLAST : CAUSE_STOMP, .player = 1});
        leave();
    }
    FOR_FEAT (FIRST_OWL) {
        draw(hall);
        Thing *owl = scene_add(THING_OWL_OF_CLAY, 6, 3);
        if (enough) {
            owl_please(&scene, owl);
        }
        leave();
    }
    FOR_FEAT (NEST) {
        start_run((RunSetup){.floor = (uint16_t)(22 + enough), .branch = EVERY_SIDE});
    }
}

TEST(none_has_been_left_untried) {
    assert_true(feat_count >= 40);
    assert_int_equal(tried, UINT64_MAX >> (MAX_FEATS - feat_count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feats_of_skill),
        cmocka_unit_test(feats_of_reactions),
        cmocka_unit_test(feats_of_hidden_places),
        cmocka_unit_test(feats_of_wealth),
        cmocka_unit_test(feats_of_the_journey),
        cmocka_unit_test(feats_of_secrets),
        cmocka_unit_test(none_has_been_left_untried),
    };
    feats_load();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
