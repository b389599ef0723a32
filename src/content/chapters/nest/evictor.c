// The evictor is a cuckoo chick that clears the nest. It runs its quarry down behind a shovel of
// eggshell, bats whatever lies loose ahead of it, and heaves whoever it meets over its back.
#include "content/chapters/nest/drift.h"
#include "content/creatures/hunter.h"
#include "game/sim/player/touch.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define RUN_SPEED FIXED_RATIO(9, 4)
#define GRIP 24
#define LEAD_TICKS 10
#define BAT_SPEED FIXED_RATIO(9, 2)
#define HEAVE_VX MISSILE_SPEED // any slower, and the air would stop them
#define HEAVE_VY FIXED(6)
#define HEAVED_TICKS 14 // over by the top of the arc, so they can choose where to land

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 110,
    .rest_ticks = 70,
    .warn_event = EVENT_GROWL,
    .strike_event = EVENT_LEAP,
};

static void bat_loose_things(Game *game, const Thing *evictor) {
    EACH_THING_IN (thing, &game->things, body_box(&evictor->body)) {
        if (drift_is_loose(thing) && thing_has(thing, TRAIT_CARRIED) &&
            !thing_has(thing, TRAIT_PREY) && thing->grace_ticks == 0) {
            drift_fling(game, evictor, thing, evictor->facing * BAT_SPEED, -DRIFT_FALL_SPEED);
            ai_event(game, evictor, EVENT_THUD);
        }
    }
}

static void think(Game *game, Thing *evictor) {
    hunter_run(game, evictor, &cycle);
    if (evictor->phase == AI_STRIKE) {
        hunter_chase(evictor, hunter_quarry(game, evictor, LEAD_TICKS), RUN_SPEED, GRIP);
        bat_loose_things(game, evictor);
    } else {
        ai_pace(game, evictor, WALK_SPEED);
    }
}

static bool heave(Game *game, Thing *evictor, Player *player) {
    if (evictor->phase != AI_STRIKE || evictor->stun_ticks > 0 || touch_is_stomp(player, evictor)) {
        return false;
    }
    Blow blow = harm_blow_of(evictor);
    blow.force = 0;
    blow.stun_ticks = HEAVED_TICKS;
    const int health = player->health;
    if (harm_player(game, player, blow)) {
        ai_enter(evictor, AI_REST);
    }
    if (player->health < health) {
        mover_knock(&player->mover, -evictor->facing * HEAVE_VX, -HEAVE_VY);
    }
    return true;
}

DEFINE_KIND(EVICTOR) = {
    .text = {.name = "EVICTOR",
             .epitaph = "EVICTED",
             .entry =
                 "BATS LOOSE THINGS AT YOU, AND HEAVES YOU OVER ITS BACK. MIND WHAT IS THERE."},
    .rules = {.size_px = {12, 12},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = ai_whip_proof_in_strike,
              .on_touch = heave},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 22, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_EVICTOR, CREATURE_POSES, .frame_ticks = 4},
};
