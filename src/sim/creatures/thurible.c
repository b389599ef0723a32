// The thurible's smoke rouses and mends the creatures round it, and leaves each
// a heart stronger than it was born. It is the one to kill first.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 40
#define SMOKE_TICKS 24
#define REST_TICKS 120
#define GLOW_TICKS 8
#define REACH (6 * TILE_SIZE)

// Only what turns up in slots is blessed, which leaves out bosses and people.
static bool wants_blessing(const Thing *thurible, const Thing *thing) {
    const ThingDef *def = &thing_defs[thing->kind];
    return (def->piles & (PILE_WALKER | PILE_FLYER)) && thing_is_creature(thing) &&
           thing->kind != THING_THURIBLE && !thing->holder && thing->health <= def->health &&
           int_abs(thing->body.x - thurible->body.x) <= REACH &&
           int_abs(thing->body.y - thurible->body.y) <= REACH;
}

static void bless(Game *game, const Thing *thurible) {
    senses_event(game, thurible, EVENT_WHOOSH);
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (wants_blessing(thurible, thing)) {
            thing->health = (uint8_t)(thing_defs[thing->kind].health + 1);
            thing->stun_ticks = (uint8_t)int_min(thing->stun_ticks, LEAST_WARNING_TICKS);
            thing->flash_ticks = GLOW_TICKS;
            senses_event(game, thing, EVENT_CHIME);
        }
    }
}

void thurible_think(Game *game, Thing *thurible) {
    if (routine_run(thurible, SMOKE_TICKS, REST_TICKS) == STAGE_STRIKE) {
        bless(game, thurible);
    }
    const Player *player =
        routine_roost(game, thurible) ? routine_spot(game, thurible, 7, 5) : NULL;
    if (player) {
        routine_warn(game, thurible, player, EVENT_RATTLE, WARN_TICKS);
    }
    thurible->pose = thurible->phase == STAGE_REST ? STAGE_IDLE : thurible->phase;
}
