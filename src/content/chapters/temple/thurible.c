// The thurible's smoke rouses and mends the creatures round it, and leaves each
// a heart stronger than it was born. It is the one to kill first.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define GLOW_TICKS 8
#define REACH (6 * TILE_SIZE)

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 24,
    .rest_ticks = 120,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

// Only what turns up in slots is blessed, which leaves out bosses and people.
static bool wants_blessing(const Thing *thurible, const Thing *thing) {
    const KindRules rules = kind_rules(thing->kind);
    return (kind_spawns(thing->kind).where & (SPAWN_ON_GROUND | SPAWN_UNDER_ROOF)) &&
           thing_is_creature(thing) && thing->kind != THING_THURIBLE && !thing->holder &&
           thing->health <= rules.health && int_abs(thing->body.x - thurible->body.x) <= REACH &&
           int_abs(thing->body.y - thurible->body.y) <= REACH;
}

static void bless(Game *game, const Thing *thurible) {
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (wants_blessing(thurible, thing)) {
            thing->health = (uint8_t)(kind_rules(thing->kind).health + 1);
            thing->stun_ticks = (uint8_t)int_min(thing->stun_ticks, LEAST_WARNING_TICKS);
            thing->untouched = false;
            thing->flash_ticks = GLOW_TICKS;
            ai_event(game, thing, EVENT_CHIME);
        }
    }
}

static void think(Game *game, Thing *thurible) {
    ai_run(game, thurible, &cycle);
    if (ai_just_began(thurible, AI_STRIKE)) {
        bless(game, thurible);
    }
    const Player *player = ai_roost(game, thurible) ? ai_spot(game, thurible, 7, 5) : NULL;
    if (player) {
        ai_warn(game, thurible, &cycle, player);
    }
}

DEFINE_KIND(THURIBLE) = {
    .text = {.name = "THURIBLE",
             .epitaph = "SCALDED BY A THURIBLE",
             .entry = "ITS SMOKE MENDS AND TOUGHENS EVERYTHING NEAR, EXCEPT YOU."},
    .rules = {.size_px = {10, 14},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 36, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_THURIBLE, CREATURE_POSES, .hangs = true},
};
