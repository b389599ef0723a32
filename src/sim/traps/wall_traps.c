// The traps that stand out from a trap block.
#include "sim/traps/trap.h"

#define SPEAR_REACH FIXED(24)
#define FLAME_SPEED FIXED(3)
#define FLAME_TICKS 15

// It stabs at what lingers in front of it, and is slow to draw back.
void spear_think(Game *game, Thing *spear) {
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
void flame_jet_think(Game *game, Thing *jet) {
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
