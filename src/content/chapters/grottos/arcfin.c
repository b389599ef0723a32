// The arcfin darts at swimmers and leaps at anyone on the bank, where it may strand itself.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define DART_TICKS 36
#define CRUISE_SPEED FIXED_RATIO(1, 2)
#define LEAP_SPEED FIXED(5)

static const AiCycle cycle = {
    .warn_ticks = 32,
    .strike_ticks = DART_TICKS,
    .rest_ticks = 70,
    .warn_event = EVENT_CHIRP,
};

static void dart(Game *game, Thing *fish, const Player *player) {
    const bool swimming = player->mover.mode == MOVER_SWIMMING;
    ai_face(fish, &player->mover.body);
    thing_launch(fish, ai_dx_ahead(fish, player, DART_TICKS / 2) / DART_TICKS,
                 swimming ? ai_dy(fish, player) / DART_TICKS : -LEAP_SPEED);
    ai_event(game, fish, EVENT_LEAP);
}

static void think(Game *game, Thing *fish) {
    ai_run(game, fish, &cycle);
    if (fish->phase == AI_STRIKE) {
        const Player *target = ai_just_began(fish, AI_STRIKE) ? ai_see(game, fish, 5, 5) : NULL;
        if (target) {
            dart(game, fish, target);
        }
        return;
    }
    const bool wet = ai_swim(game, fish, fish->phase == AI_WARN ? 0 : CRUISE_SPEED);
    const Player *player = wet ? ai_spot(game, fish, 4, 5) : NULL;
    if (player) {
        ai_warn(game, fish, &cycle, player);
    }
}

DEFINE_KIND(ARCFIN) = {
    .text = {.name = "ARCFIN",
             .epitaph = "SNAPPED UP BY AN ARCFIN",
             .entry = "THE BANK IS NOT SAFE. STEP BACK AS IT LEAPS, AND IT STRANDS ITSELF."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_SWIMS,
              .think = think},
    .spawns = {.where = SPAWN_IN_WATER, .weight = 60, .chapters = IN(GROTTOS) | IN(GLACIER)},
    .look = {.sprite = SPRITE_ARCFIN, CREATURE_POSES},
};
