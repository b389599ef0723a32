// The pit ferret chatters, and then runs its quarry down, off ledges and up steps. When it is
// close it pounces, in an arc that goes over a whip.
#include "content/creatures/hunter.h"

#define WALK_SPEED FIXED_RATIO(1, 2)
#define RUN_SPEED FIXED_RATIO(13, 4)
#define GRIP FIXED_RATIO(1, 4)
#define POUNCE_REACH (3 * TILE_SIZE)
#define POUNCE_TICKS 16

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 130,
    .rest_ticks = 90,
    .warn_event = EVENT_CHIRP,
};

static void think(Game *game, Thing *ferret) {
    hunter_run(game, ferret, &cycle);
    if (ferret->phase != AI_STRIKE) {
        ai_pace(game, ferret, WALK_SPEED);
        return;
    }
    const Quarry quarry = hunter_quarry(game, ferret, 0);
    hunter_chase(ferret, quarry, RUN_SPEED, GRIP);
    if (quarry.found && ferret->body.grounded && int_abs(quarry.dx) < POUNCE_REACH &&
        int_abs(quarry.dy) < TILE_SIZE) {
        ai_leap(ferret, hunter_quarry(game, ferret, POUNCE_TICKS).dx, 0, POUNCE_TICKS,
                2 * RUN_SPEED);
        ai_event(game, ferret, EVENT_LEAP);
    }
}

static bool is_in_reach(Game *game, Thing *ferret, Blow *blow) {
    return ferret->body.grounded || ai_whip_proof_in_strike(game, ferret, blow);
}

DEFINE_KIND(PIT_FERRET) = {
    .text = {.name = "PIT FERRET",
             .epitaph = "RUN DOWN BY A PIT FERRET",
             .entry = "FOLLOWS YOU OFF ITS LEDGE. JUMP ITS POUNCE, OR THROW IT SOMETHING DEAD."},
    .rules = {.size_px = {14, 8},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = is_in_reach},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 5, .chapters = IN(MINES), .first_floor = 3},
    .look = {.sprite = SPRITE_PIT_FERRET, CREATURE_POSES, .frame_ticks = 4},
};
