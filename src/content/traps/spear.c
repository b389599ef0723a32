// The spear block stabs at what lingers in front of it, and is slow to draw back.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define REACH FIXED(24)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 12,
    .rest_ticks = 80,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

static void think(Game *game, Thing *spear) {
    const Box shaft = box_grown(body_box(&spear->body), 0, -FIXED(6));
    const Fixed tip = spear->body.x + spear->facing * REACH;
    const Box reach = box_including(shaft, (Box){tip, shaft.top, tip, shaft.bottom});
    if (trap_run(game, spear, &cycle, TRAP_ON_WALL, reach) && spear->phase == AI_STRIKE) {
        trap_strike(game, spear, reach);
    }
}

DEFINE_KIND(SPEAR) = {
    .text = {.name = "SPEAR BLOCK",
             .epitaph = "SKEWERED BY A SPEAR",
             .entry = "DRAWS BACK BEFORE IT STABS, AND IS SLOW TO TRY AGAIN."},
    .rules = {.size_px = {8, 16},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_WALL,
               .weight = 25,
               .chapters = IN(GROTTOS) | IN(CATACOMBS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_SPEAR, .poses = {1, 1, 1, 1}},
};
