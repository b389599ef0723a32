#include "tools/floors/fingerprint.h"

#include "engine/hash.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/kind.h"
#include "tools/audit/whole_floor.h"

static void mix(Fingerprint *fingerprint, int value) {
    fingerprint->hash = hash_mix(fingerprint->hash, (uint32_t)value);
}

static void mix_place(Fingerprint *fingerprint, int x, int y) {
    mix(fingerprint, x);
    mix(fingerprint, y);
}

static int number_when_met(uint16_t *number, uint16_t *met) {
    if (*number == 0) {
        *number = ++*met;
    }
    return *number;
}

static void mix_kind(Fingerprint *fingerprint, ThingKind kind) {
    mix(fingerprint, number_when_met(&fingerprint->thing_numbers[kind], &fingerprint->things_met));
}

static void mix_fixtures(Fingerprint *fingerprint, const FloorPlan *plan) {
    mix_place(fingerprint, plan->width, plan->height);
    mix_place(fingerprint, plan->entrance_x, plan->entrance_y);
    mix_place(fingerprint, plan->exit_x, plan->exit_y);
    mix(fingerprint, plan->lift_count);
    for (const Lift *lift = plan->lifts; lift < plan->lifts + plan->lift_count; lift++) {
        mix_place(fingerprint, lift->x, lift->y);
        mix_place(fingerprint, lift->travel_x, lift->travel_y);
        mix(fingerprint, lift->width);
        mix(fingerprint, lift->kind == LIFT_CRUSHER);
    }
    mix(fingerprint, plan->pool_count);
    for (const Pool *pool = plan->pools; pool < plan->pools + plan->pool_count; pool++) {
        mix_place(fingerprint, pool->x, pool->y);
        mix_place(fingerprint, pool->width, pool->height);
    }
}

// Wakes the slot's thing to see what it holds, and then takes it away again.
static void mix_slot(Fingerprint *fingerprint, Game *game, Tile slot, int x, int y) {
    const ThingKind kind = spawn_kind_in_slot(game, slot, x, y);
    mix_kind(fingerprint, kind);
    if (kind == THING_NONE) {
        return;
    }
    spawn_from_slot(game, kind, tile_kind(slot), x, y);
    Thing *thing = &game->things.list[0];
    CHECK(game->things.count == 1 && thing->kind == kind);
    mix(fingerprint, thing->facing);
    mix(fingerprint, thing->for_sale);
    if (thing_has(thing, TRAIT_CONTAINER)) {
        mix_kind(fingerprint, container_of(thing)->contents);
    }
    things_remove(&game->things, thing);
}

void fingerprint_make_floor(Game *game, uint32_t run_seed, FloorId floor) {
    ZERO(*game);
    game->run = run_from(run_seed, floor);
    plan_make(&game->plan, run_seed, floor);
    spawn_table_build(game);
    floor_event_choose(game);
    tilemap_reset(&game->terrain.map, game->plan.width, game->plan.height);
}

void fingerprint_add(Fingerprint *fingerprint, Game *game) {
    g_autofree WholeFloor *floor = whole_floor_of_game(game);
    fingerprint->hash = hash_mix(fingerprint->hash, whole_floor_hash(floor));
    mix_fixtures(fingerprint, &game->plan);
    mix(fingerprint, number_when_met(&fingerprint->floor_event_numbers[game->floor_event.kind],
                                     &fingerprint->floor_events_met));
    for (int y = 0; y < floor->height; y++) {
        for (int x = 0; x < floor->width; x++) {
            const Tile tile = whole_floor_at(floor, x, y);
            if (tile_is_slot(tile)) {
                mix_slot(fingerprint, game, tile, x, y);
            } else if (tile_kind(tile) == TILE_ROCK_GEM || tile_kind(tile) == TILE_ROCK_GOLD) {
                mix_kind(fingerprint, spawn_kind_in_rock(game, tile_kind(tile), x, y));
            }
        }
    }
}
