// The traps that stand out from a trap block.
#include "sim/traps/trap.h"

#define SPEAR_REACH FIXED(24)
#define FLAME_SPEED FIXED(3)
#define FLAME_TICKS 15

// It stabs at what lingers in front of it, and is slow to draw back.
void spear_think(Game *game, Thing *spear) {
    static const TrapCycle cycle = {{0, 26, 12, 80}, EVENT_RATTLE, EVENT_WHOOSH, TRAP_ON_WALL};
    const Box shaft = box_grown(body_box(&spear->body), 0, -FIXED(6));
    const Fixed tip = spear->body.x + spear->facing * SPEAR_REACH;
    const Box reach = box_including(shaft, (Box){tip, shaft.top, tip, shaft.bottom});
    if (trap_cycle(game, spear, &cycle, reach) && spear->phase == TRAP_STRIKING) {
        trap_strike(game, spear, reach);
    }
}

// It breathes by the clock, and sets light to whatever it reaches.
void flame_jet_think(Game *game, Thing *jet) {
    static const TrapCycle cycle = {{90, 36, 48, 30}, EVENT_HISS, EVENT_IGNITE, TRAP_ON_WALL};
    if (trap_cycle(game, jet, &cycle, (Box){0}) && jet->phase == TRAP_STRIKING &&
        jet->timer % 4 == 0) {
        Thing *flame = senses_shoot(game, jet, THING_JET_FLAME, jet->facing * FLAME_SPEED, 0);
        if (flame) {
            flame->timer = FLAME_TICKS;
        }
    }
}
