// The traps that stand out from a trap block.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define SPEAR_REACH FIXED(24)
#define FLAME_SPEED FIXED(3)
#define FLAME_TICKS 15

// It stabs at what lingers in front of it, and is slow to draw back.
static void spear_think(Game *game, Thing *spear) {
    static const TrapCycle cycle = {.warning_ticks = 26,
                                    .strike_ticks = 12,
                                    .spent_ticks = 80,
                                    .warning = EVENT_RATTLE,
                                    .strike = EVENT_WHOOSH,
                                    .mount = TRAP_ON_WALL};
    const Box shaft = box_grown(body_box(&spear->body), 0, -FIXED(6));
    const Fixed tip = spear->body.x + spear->facing * SPEAR_REACH;
    const Box reach = box_including(shaft, (Box){tip, shaft.top, tip, shaft.bottom});
    if (trap_cycle(game, spear, &cycle, reach) && spear->phase == TRAP_STRIKING) {
        trap_strike(game, spear, reach);
    }
}

// It breathes by the clock, and sets light to whatever it reaches.
static void flame_jet_think(Game *game, Thing *jet) {
    static const TrapCycle cycle = {.set_ticks = 90,
                                    .warning_ticks = 36,
                                    .strike_ticks = 48,
                                    .spent_ticks = 30,
                                    .warning = EVENT_HISS,
                                    .strike = EVENT_IGNITE,
                                    .mount = TRAP_ON_WALL};
    if (trap_cycle(game, jet, &cycle, (Box){0}) && jet->phase == TRAP_STRIKING &&
        jet->timer % 4 == 0) {
        shot_fire(game, jet, THING_JET_FLAME, jet->facing * FLAME_SPEED, 0, FLAME_TICKS);
    }
}

// In front of a trap block.
DEFINE_KIND(SPEAR) = {
    .text = {.name = "SPEAR BLOCK",
             .epitaph = "SKEWERED BY A SPEAR",
             .entry = "DRAWS BACK BEFORE IT STABS, AND IS SLOW TO TRY AGAIN."},
    .rules = {.size_px = {8, 16},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = spear_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_WALL,
               .weight = 25,
               .chapters = IN(GROTTOS) | IN(CATACOMBS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_SPEAR, .poses = {1, 1, 1, 1}},
};

DEFINE_KIND(FLAME_JET) = {
    .text = {.name = "FLAME JET",
             .entry = "SPUTTERS, AND THEN BREATHES THREE TILES. IT LIGHTS FUSES."},
    .rules = {.size_px = {8, 16},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = flame_jet_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_WALL, .weight = 40, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_FLAME_JET, .poses = {1, 2, 0, 1}, .frame_ticks = 3, .light_px = 20},
};

DEFINE_KIND(JET_FLAME) = {
    .text = {.name = "FLAME", .epitaph = "ROASTED BY A FLAME JET"},
    .rules = {.size_px = {6, 4},
              .damage = 1,
              .traits = (SHOT & ~TRAIT_FRAGILE) | TRAIT_FLIES | TRAIT_FIERY},
    .look = {.sprite = SPRITE_JET_FLAME, .poses = {2}, .frame_ticks = 3},
};
