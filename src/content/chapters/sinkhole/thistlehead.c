// The thistlehead hangs in the air with its spines out, and is drawn into the wake of whatever
// hurries by. Beside someone who keeps slow it folds, and is then soft to a whip or a boot.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai.h"

#define HURRY_SPEED FIXED_RATIO(5, 2) // a run is faster, and a braked fall slower
#define WAKE_SPEED FIXED(2)
#define LEAD_TICKS 12
#define CALM_REACH (3 * TILE_SIZE)
#define CALM_TICKS 12 // less than a braked fall takes to cross that reach

typedef struct {
    uint8_t calm_ticks; // for which someone near has kept slow
} Thistle;
KIND_STATE(Thistle, thistle_of);

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 50,
    .rest_ticks = 90,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

static bool hurries(const Player *player) {
    return int_abs(player->mover.body.vx) > HURRY_SPEED || player->mover.body.vy > HURRY_SPEED;
}

static void feel_the_air(Game *game, Thing *thistle) {
    const Player *player = ai_spot(game, thistle, 5, 4);
    if (player && hurries(player)) {
        ai_warn(game, thistle, &cycle, player);
    }
    const Player *near = ai_nearest(game, thistle, CALM_REACH, CALM_REACH);
    Thistle *state = thistle_of(thistle);
    state->calm_ticks = near && !hurries(near) ? state->calm_ticks + 1 : 0;
    if (state->calm_ticks >= CALM_TICKS) {
        state->calm_ticks = 0;
        ai_enter(thistle, AI_REST);
    }
}

static void think(Game *game, Thing *thistle) {
    ai_run(game, thistle, &cycle);
    const Player *quarry =
        thistle->phase == AI_STRIKE ? ai_nearest(game, thistle, SIGHT_X, SIGHT_Y) : NULL;
    if (quarry) {
        ai_steer(thistle, ai_dx_ahead(thistle, quarry, LEAD_TICKS), ai_dy(thistle, quarry),
                 WAKE_SPEED);
        return;
    }
    body_launch(&thistle->body, 0, 0);
    thistle->resting = true;
    if (thistle->phase == AI_IDLE) {
        feel_the_air(game, thistle);
    }
}

static bool on_touch(Game *game, Thing *thistle, Player *player) {
    (void)game;
    if (thistle->phase == AI_REST && touch_is_stomp(player, thistle)) {
        thistle->stun_ticks = 1; // what is stunned has no spines
        return false;
    }
    return thistle->phase == AI_REST;
}

static bool on_blow(Game *game, Thing *thistle, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || thistle->phase == AI_REST || thistle->stun_ticks > 0;
}

DEFINE_KIND(THISTLEHEAD) = {
    .text = {.name = "THISTLEHEAD",
             .epitaph = "RAN INTO A THISTLEHEAD",
             .entry = "ALL SPINES, AND DRAWN TO ANYONE IN A HURRY. COME SLOWLY, AND IT FOLDS."},
    .rules = {.size_px = {11, 12},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES | TRAIT_SPIKY,
              .think = think,
              .on_touch = on_touch,
              .on_blow = on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 7, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_THISTLEHEAD, CREATURE_POSES, .frame_ticks = 4},
};
