// A whirl of air turns a fall into a sideways throw that is as fast, the way that it leans. It does
// no harm of its own, gives a player fresh breath, and takes a moment to gather again.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/things/trap.h"

#define LEAST_THROW FIXED(4)
#define MOST_THROW FIXED(7)
#define LIFT FIXED(2)
#define LOOK_TILES 4

static const AiCycle cycle = {.rest_ticks = 70};

static void lean_to_the_open_side(Game *game, Thing *whirl) {
    const int left = trap_clearance(game, whirl, -1, 0, LOOK_TILES);
    const int right = trap_clearance(game, whirl, 1, 0, LOOK_TILES);
    const bool leftward = left == right ? whirl->home_y % 2 : left > right;
    whirl->facing = leftward ? -1 : 1;
}

// Returns the sideways speed of the throw.
static Fixed spend_on(Game *game, Thing *whirl, const Body *body) {
    ai_enter(whirl, AI_REST);
    ai_event(game, whirl, EVENT_WHOOSH);
    return whirl->facing * int_clamp(body->vy, LEAST_THROW, MOST_THROW);
}

static void think(Game *game, Thing *whirl) {
    ai_run(game, whirl, &cycle);
    whirl->resting = true;
    if (whirl->phase != AI_IDLE || !ai_in_sight(game, whirl)) {
        return;
    }
    EACH_THING_IN (thing, &game->things, body_box(&whirl->body)) {
        if (thing->body.vy > LIFT && trap_feels_thing(game, thing)) {
            thing_launch(thing, spend_on(game, whirl, &thing->body), -LIFT);
            thing->untouched = false;
            return;
        }
    }
}

static bool on_touch(Game *game, Thing *whirl, Player *player) {
    Mover *mover = &player->mover;
    if (whirl->phase == AI_IDLE && mover_is_airborne(mover) && !game->enemies_frozen) {
        mover_knock(mover, spend_on(game, whirl, &mover->body), -LIFT);
        updraft_restore_breath(player);
    }
    return true;
}

DEFINE_KIND(WHIRL) = {
    .text = {.name = "WHIRL",
             .entry = "TURNS A FALL INTO A THROW, THE WAY IT LEANS. SEE WHAT IS OVER THERE FIRST."},
    .rules = {.size_px = {14, 14},
              .traits = TRAIT_FIXED | TRAIT_HOSTILE,
              .think = think,
              .on_spawn = lean_to_the_open_side,
              .on_touch = on_touch},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 4, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_WHIRL, .poses = {3, 0, 0, 1}, .frame_ticks = 4},
};
