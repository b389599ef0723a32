// Four players press anything, on every kind of floor, while the test makes trouble for them.
// SOAK_TICKS sets how long for, and SOAK_FIRST the round to begin at, which is its seed.
#include "content.h"
#include "content/npcs/shop.h"
#include "content/reactions/fire.h"
#include "content/reactions/gush.h"
#include "game/gen/catalog.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/harm.h"
#include "tests/support/invariants.h"
#include "tests/support/mash.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#define ROUND_TICKS 2500
#define TROUBLE_TICKS 25
#define REPAINT_TICKS 250

static Rng rng;

static int roll(int count) {
    return rng_range(&rng, 0, count);
}

// Rounds go through the campaign's floors, the Abyss and the hidden floor in turn.
static void begin_round(uint32_t round) {
    const int floors = floor_list_of_campaign().count;
    const int turn = (int)(round % (uint32_t)(floors + 3));
    rng.state = round;
    RunSetup setup =
        run_from(round, turn > floors ? floor_id(RUN_ABYSS, 1 + roll(9))
                                      : floor_list_pick((uint32_t)int_max(turn - 1, 0)));
    setup.player_count = MAX_PLAYERS;
    setup.calm = round % 11 == 10;
    setup.friendly_fire = roll(2);
    setup.assist = roll(4);
    game_start(&scene, setup);
    if (turn == 0) {
        plan_start(&scene.plan, round, floor_id(RUN_HIDDEN, 1));
    }
    scene_hold(0, PLAN_STAGES + 1);
    // Only some floors can flood, so that is left to the game's own choice.
    const FloorEventKind floor_event = (FloorEventKind)(round % (uint32_t)floor_event_count);
    if (!setup.calm && scene.floor_event.kind == FLOOR_EVENT_NONE &&
        floor_event != FLOOR_EVENT_FLOOD) {
        floor_event_begin(&scene, floor_event);
    }
}

static void warp_to_a_room(Player *player) {
    const Room *room = &scene.plan.rooms[roll(scene.plan.room_count)];
    if (room->template != 0) {
        const TemplateHead head = catalog_head(room);
        const int x = room->x * CELL_WIDTH + head.spot_x;
        const int y = room->y * CELL_HEIGHT + head.spot_y;
        Tile tiles[CHUNK_TILES];
        stream_paint(&scene, tiles, x / CHUNK_SIDE, y / CHUNK_SIDE);
        // Quenched lava may have buried it. The game itself warps only to doorways and thrown
        // stones.
        if (tiles[y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE] != TILE_ROCK) {
            player->warp_x = (uint16_t)x;
            player->warp_y = (uint16_t)y;
        }
    }
}

static void join_a_friend(Player *player) {
    const Player *friend = &scene.players[roll(MAX_PLAYERS)];
    player->mover = friend->mover;
    player->carrier = 0;
}

// Any kind that can turn up in a slot, a container or a shop, if there is room for it.
static Thing *conjure(const Player *player) {
    const ThingKind kind = (ThingKind)(1 + roll(kind_count - 1));
    const Thing made = thing_made(kind, player->mover.body.x, player->mover.body.y);
    const bool turns_up = kind_spawns(kind).where || kind == THING_BROKER || kind == THING_STRAY ||
                          kind == THING_IDOL;
    if (!turns_up || (scene.run.calm && thing_has(&made, TRAIT_HOSTILE)) ||
        !body_fits(body_box(&made.body), &scene.terrain)) {
        return NULL;
    }
    Thing *thing = things_add(&scene.things, kind, made.body.x, made.body.y);
    if (thing && thing_has(thing, TRAIT_CONTAINER)) {
        container_of(thing)->contents = THING_GOLD;
    }
    return thing;
}

static void hand_out(Player *player) {
    Thing *thing = conjure(player);
    if (thing && thing_has(thing, TRAIT_CARRIED)) {
        hands_catch(&scene, player, thing);
    }
}

static void make_rare_trouble(Player *player) {
    const int trouble = roll(8);
    for (int i = 0; trouble == 0 && i < 4 * MAX_THINGS; i++) {
        conjure(player);
    }
    shops_of(&scene)->outlawed |= trouble == 1 && !scene.run.calm;
    scene.clock.ticks_left = trouble == 2 ? 0 : scene.clock.ticks_left;
    scene.keys = trouble == 3 ? 7 : scene.keys;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const bool dies = trouble == 4 || (trouble > 4 && player == &scene.players[i]);
        harm_player(&scene, &scene.players[i], (Blow){.damage = dies * DAMAGE_DEADLY});
    }
}

static void spill_or_light(const Player *player) {
    const int x = tile_containing(player->mover.body.x);
    const int y = tile_containing(body_middle_y(&player->mover.body));
    if (roll(3) == 0) {
        fire_start(&scene, x, y + 1, 1);
    } else if (!(tilemap_layers(&scene.terrain.map, x, y) & TILE_BLOCKING)) {
        gush_start(&scene, x, y, (Spill){roll(2) ? TILE_WATER : TILE_LAVA, 2 + roll(30), 1});
    }
}

static void make_trouble(void) {
    Player *player = &scene.players[roll(MAX_PLAYERS)];
    const int trouble = roll(20);
    if (player->status == PLAYER_DEAD && trouble < 6) {
        player->status = PLAYER_ALIVE;
        player->health = 9;
    } else if (player->status != PLAYER_ALIVE) {
        return;
    } else if (trouble < 2) {
        warp_to_a_room(player);
    } else if (trouble < 5) {
        join_a_friend(player);
    } else if (trouble < 7) {
        player->health = 40;
        player->bombs = player->ropes = 3;
    } else if (trouble < 9) {
        player->worn.gear = rng_next(&rng) % (1ULL << worn_count);
    } else if (trouble < 10) {
        spill_or_light(player);
    } else if (trouble < 19) {
        hand_out(player);
    } else {
        make_rare_trouble(player);
    }
}

typedef struct {
    long ticks, carried, haunting, returned, pool_full, puddles;
} Totals;

// Whatever has been dug, burnt, drained, filled or quenched is the same when it is painted again.
static void check_repainting(void) {
    const TileMap *map = &scene.terrain.map;
    for (int top = 0; top < map->height; top += CHUNK_SIDE) {
        for (int left = 0; left < map->width; left += CHUNK_SIDE) {
            if (!tilemap_has_chunk(map, left / CHUNK_SIDE, top / CHUNK_SIDE)) {
                continue;
            }
            Tile tiles[CHUNK_TILES];
            stream_paint(&scene, tiles, left / CHUNK_SIDE, top / CHUNK_SIDE);
            for (int i = 0; i < CHUNK_TILES; i++) {
                const int x = left + i % CHUNK_SIDE;
                const int y = top + i / CHUNK_SIDE;
                if (x < map->width && y < map->height && tiles[i] != tilemap_at(map, x, y)) {
                    fail_msg("seed %u, tick %u: tile %d,%d is %d, but is painted as %d",
                             scene.run.seed, scene.floor_ticks, x, y, tilemap_at(map, x, y),
                             tiles[i]);
                }
            }
        }
    }
}

static void play_round(Totals *tally) {
    Input inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < ROUND_TICKS; tick++) {
        if (scene.phase == PHASE_PLAYING && tick % TROUBLE_TICKS == 0) {
            make_trouble();
        }
        tally->pool_full += scene.things.count == MAX_THINGS;
        mash(&rng, inputs);
        scene_step(inputs);
        if (scene.phase == PHASE_WON || (scene.phase == PHASE_LOST && scene.phase_ticks > 60)) {
            return;
        }
        if (scene.phase == PHASE_PLAYING || scene.phase == PHASE_LOST) {
            invariants_check();
            if (tick % REPAINT_TICKS == REPAINT_TICKS - 1) {
                check_repainting();
            }
            tally->ticks++;
            tally->puddles += scene.liquids.puddle_count > 0;
            tally->carried += scene.players[0].carrier != 0;
            tally->haunting += ghost_is_abroad(&scene, &scene.players[0]);
            tally->returned += scene.returning;
        }
    }
}

TEST(random_play_breaks_no_rule_on_any_floor) {
    const long ticks = testing_number("SOAK_TICKS", 200000);
    Totals tally = {0};
    for (uint32_t round = (uint32_t)testing_number("SOAK_FIRST", 0); tally.ticks < ticks; round++) {
        begin_round(round);
        play_round(&tally);
    }
    print_message("%ld ticks; of player 1, %ld carried and %ld haunting; %ld after the assist, "
                  "%ld with the pool full\n",
                  tally.ticks, tally.carried, tally.haunting, tally.returned, tally.pool_full);
    assert_true(tally.carried && tally.haunting && tally.returned && tally.pool_full &&
                tally.puddles);
    assert_true(scene_events(EVENT_BLAST) > 100 && scene_events(EVENT_VANISH) > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_play_breaks_no_rule_on_any_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
