// The diving saw runs its ledge from end to end, and sinks into the floor at intervals.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define SPEED FIXED_RATIO(5, 4)

static const AiCycle cycle = {
    .idle_ticks = 50,
    .warn_ticks = 28,
    .strike_ticks = 150,
    .rest_ticks = 10,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_WHOOSH,
};

static bool is_at_end_of_ledge(const TileMap *map, const Thing *saw) {
    const Body *body = &saw->body;
    const Fixed nose = body->x + saw->facing * (FIXED(body->half_width_px) + SPEED);
    return (tilemap_layers_at_point(map, nose, body->y - FIXED(1)) & TILE_BLOCKING) ||
           !(tilemap_layers_at_point(map, nose, body->y) & (TILE_SOLID | TILE_ONE_WAY));
}

static void think(Game *game, Thing *saw) {
    if (!trap_run(game, saw, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER) || saw->phase != AI_STRIKE) {
        return;
    }
    if (is_at_end_of_ledge(&game->terrain.map, saw)) {
        saw->facing = (int8_t)-saw->facing;
    } else {
        saw->body.x += saw->facing * SPEED;
    }
    if (saw->timer % 2 == 0) {
        trap_strike(game, saw, body_box(&saw->body));
    }
}

DEFINE_KIND(SAW) = {
    .text = {.name = "DIVING SAW",
             .epitaph = "HALVED BY A DIVING SAW",
             .entry = "RUNS ITS LEDGE, AND THEN SINKS FOR A SECOND."},
    .rules = {.size_px = {12, 9},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 3, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_SAW, .poses = {1, 1, 2}, .frame_ticks = 2},
};
