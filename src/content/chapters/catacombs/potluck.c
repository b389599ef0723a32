// The potluck passes for a pot, except that it peeps now and then. It runs at
// whoever comes to pick it up, and settles wherever it tires. It holds a ruby.
#include "content/define.h"
#include "game/sim/things/ai.h"
#include "game/sim/things/wake.h"

#define CHASE_SPEED FIXED_RATIO(5, 4)
#define PEEP_PERIOD_TICKS 128
#define PEEP_TICKS 16

static const AiCycle cycle = {
    .warn_ticks = 30,
    .strike_ticks = 130,
    .rest_ticks = 50,
    .warn_event = EVENT_RATTLE,
};

static void think(Game *game, Thing *potluck) {
    ai_run(game, potluck, &cycle);
    const Player *prey = potluck->phase == AI_STRIKE ? ai_see(game, potluck, 7, 3) : NULL;
    if (prey) {
        ai_face(potluck, &prey->mover.body);
        ai_advance(game, potluck, CHASE_SPEED);
        return;
    }
    ai_stand(game, potluck);
    const Player *player = ai_spot(game, potluck, 1, 1);
    if (player) {
        ai_warn(game, potluck, &cycle, player);
    } else if (potluck->phase == AI_IDLE && game->floor_ticks % PEEP_PERIOD_TICKS < PEEP_TICKS) {
        potluck->pose = AI_REST; // it peeps
    }
}

static bool rouse(Game *game, Thing *potluck, Blow *blow) {
    if (potluck->phase == AI_IDLE && blow->damage > 0) {
        ai_enter(potluck, AI_WARN);
        ai_event(game, potluck, EVENT_RATTLE);
    }
    return true;
}

static void drop_ruby(Game *game, const Thing *potluck) {
    wake_drop(game, THING_GEM_MEDIUM, potluck->body.x, potluck->body.y);
}

DEFINE_KIND(POTLUCK) = {
    .text = {.name = "POTLUCK",
             .epitaph = "EATEN BY THE CROCKERY",
             .entry = "POTS DO NOT PEEP. THIS ONE HAS TEETH, AND A RUBY."},
    .rules = {.size_px = {10, 12},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = rouse,
              .on_touch = ai_harmless_until_strike,
              .on_end = drop_ruby},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 14, .chapters = IN(CATACOMBS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_POTLUCK, CREATURE_POSES, .frame_ticks = 5},
};
