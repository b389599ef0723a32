// Slimes wake from their tiles when a player comes near, and walk to and fro.
#include "src/game.h"

static void add_slime(World *world, Fixed x, Fixed y, int facing) {
    const Body body = {.x = x, .y = y, .half_width_px = 5, .height_px = 8};
    pool_add(POOL(&world->slimes), &(Slime){.body = body, .kind = SLIME, .facing = facing});
}

static EntityKind kind_in_slot(const void *world, Tile slot, int x, int y) {
    (void)world, (void)x, (void)y;
    return slot;
}

static void wake_from_slot(void *world, EntityKind kind, Tile slot, int x, int y) {
    (void)kind, (void)slot;
    add_slime(world, tile_middle(x), tile_start(y + 1), -1);
}

static void wake_from_store(void *context, int index) {
    World *world = context;
    const SleepingSlime sleeper = world->sleepers.list[index];
    sleepers_remove(SLEEPERS(&world->sleepers), index);
    add_slime(world, FIXED(sleeper.x_px), FIXED(sleeper.y_px), sleeper.facing);
}

static void put_to_sleep(void *context, void *entity) {
    World *world = context;
    SleepingSlime *sleeper = sleepers_add(SLEEPERS(&world->sleepers), entity, NULL);
    if (sleeper) {
        sleeper->facing = (int16_t)((Slime *)entity)->facing;
    }
    pool_remove(POOL(&world->slimes), entity);
}

// It turns at a wall, a slope or a drop.
static void walk(World *world, Slime *slime) {
    Body *body = &slime->body;
    const TileMap *map = &world->terrain.map;
    const Fixed ahead = body->x + slime->facing * FIXED(6);
    if (body->grounded &&
        (tilemap_layers_at_point(map, ahead, body_middle_y(body)) ||
         !(tilemap_layers_at_point(map, ahead, body->y) & (TILE_SOLID | TILE_ONE_WAY)))) {
        slime->facing = -slime->facing;
    }
    body_launch(body, slime->facing * FIXED_RATIO(1, 2),
                int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED));
    body_move(body, &world->terrain);
    if (!awake_has_feet(world->awake, body->x, body->y)) {
        put_to_sleep(world, slime);
    }
}

void slimes_step(World *world, const Anchors *anchors) {
    static const WakeHooks hooks = {.kind_in_slot = kind_in_slot,
                                    .wake_from_slot = wake_from_slot,
                                    .wake_from_store = wake_from_store,
                                    .put_to_sleep = put_to_sleep};
    const Waking waking = {.game = world,
                           .hooks = &hooks,
                           .pool = POOL(&world->slimes),
                           .store = SLEEPERS(&world->sleepers),
                           .awake = world->awake,
                           .map = &world->terrain.map,
                           .changed = &world->changed,
                           .crowded = &world->crowded,
                           .retrying = &world->retrying};
    waking_step(&waking, anchors, (uint32_t)++world->ticks);
    for (int i = 0; i < world->slimes.end; i++) {
        if (world->slimes.list[i].kind != ENTITY_NONE) {
            walk(world, &world->slimes.list[i]);
        }
    }
    pool_reindex(POOL(&world->slimes));
}
