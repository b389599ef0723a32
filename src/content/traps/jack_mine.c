// The jack mine jumps before it bursts, so it spares the ground and anyone who is lying on it.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define BURST_HEIGHT FIXED(8) // over a crouch
#define BURST_REACH FIXED(36)

static const AiCycle cycle = {
    .warn_ticks = 44,
    .strike_ticks = 8,
    .warn_event = EVENT_ALARM,
    .strike_event = EVENT_SPRING,
};

static void burst(Game *game, Thing *mine) {
    mine->body.y -= BURST_HEIGHT;
    const Fixed x = mine->body.x;
    const Fixed y = mine->body.y;
    events_add(&game->events, EVENT_BLAST, 0, x, y - TILE_SIZE / 2);
    trap_strike(game, mine, (Box){x - BURST_REACH, y - BURST_REACH, x + BURST_REACH, y});
    things_remove(&game->things, mine);
}

static void think(Game *game, Thing *mine) {
    const Box trigger = body_box(&mine->body);
    if (trap_run(game, mine, &cycle, TRAP_ON_FLOOR, trigger) && mine->phase == AI_REST) {
        burst(game, mine);
    }
}

DEFINE_KIND(JACK_MINE) = {
    .text = {.name = "JACK MINE",
             .epitaph = "SURPRISED BY A JACK MINE",
             .entry = "RINGS, JUMPS, AND BURSTS. RUN ON, OR LIE FLAT."},
    .rules = {.size_px = {10, 5},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 4, .chapters = IN(GLACIER) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_JACK_MINE, .poses = {1, 2, 0, 1}, .frame_ticks = 4},
};
