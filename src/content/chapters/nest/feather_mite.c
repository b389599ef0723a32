// The feather mite sails in a slow arc to where its target is heading, and rides on their head,
// out of the whip's reach. It bites a second later, unless they crouch to brush it off. It then
// drifts away stunned, and can be thrown or jumped off.
#include "content/chapters/nest/drift.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"

#define WALK_SPEED FIXED_RATIO(1, 2)
#define SAIL_TICKS 28
#define SAIL_SPEED FIXED(3)
#define SEAT_HEIGHT FIXED(12)
#define GRIP_REACH (2 * TILE_SIZE) // a host who is suddenly farther off has left it behind
#define BITE_TICKS 66
#define ITCH_TICKS 16 // between its warnings
#define BRUSH_TICKS 8
#define BRUSHED_STUN_TICKS 120
#define BRUSHED_SPEED FIXED(2)

enum { MITE_RIDING = AI_PHASE_COUNT };

typedef struct {
    uint8_t host;           // the index of the player whom it rides
    uint8_t crouched_ticks; // theirs, since it got on
} Ride;
KIND_STATE(Ride, ride_of);

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 2 * SAIL_TICKS,
    .rest_ticks = 100,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_LEAP,
};

static void leap(Game *game, Thing *mite) {
    const Player *player = ai_nearest(game, mite, SIGHT_X, SIGHT_Y);
    if (player) {
        const Fixed vx = ai_dx_ahead(mite, player, SAIL_TICKS) / SAIL_TICKS;
        thing_launch(mite, int_clamp(vx, -SAIL_SPEED, SAIL_SPEED),
                     ai_dy(mite, player) / SAIL_TICKS - DRIFT_GRAVITY * SAIL_TICKS / 2);
    }
}

static void get_off(Thing *mite) {
    ai_enter(mite, AI_REST);
    thing_launch(mite, -mite->facing * BRUSHED_SPEED / 2, -BRUSHED_SPEED);
}

static void sit_on(Game *game, Thing *mite, const Player *host) {
    mite->body.x = host->mover.body.x;
    mite->body.y = host->mover.body.y;
    body_shift_y(&mite->body, &game->terrain, -SEAT_HEIGHT);
    thing_launch(mite, 0, -BODY_GRAVITY); // which gravity will cancel
    mite->facing = host->mover.facing;
    mite->pose = AI_WARN;
}

static void ride(Game *game, Thing *mite) {
    Ride *state = ride_of(mite);
    Player *host = &game->players[state->host];
    if (host->status != PLAYER_ALIVE || int_abs(ai_dx(mite, host)) > GRIP_REACH ||
        int_abs(ai_dy(mite, host)) > GRIP_REACH) {
        get_off(mite);
        return;
    }
    sit_on(game, mite, host);
    state->crouched_ticks += host->mover.crouching;
    if (state->crouched_ticks >= BRUSH_TICKS) {
        get_off(mite);
        mite->stun_ticks = BRUSHED_STUN_TICKS;
        ai_event(game, mite, EVENT_THUD);
    } else if (mite->timer >= BITE_TICKS) {
        harm_player(game, host, (Blow){.damage = 1, .cause = CAUSE_THING + mite->kind});
        get_off(mite);
    } else if (mite->timer % ITCH_TICKS == 1) {
        ai_event(game, mite, EVENT_RATTLE);
    }
}

static void think(Game *game, Thing *mite) {
    ai_run(game, mite, &cycle);
    if (mite->phase == MITE_RIDING) {
        ride(game, mite);
    } else if (ai_just_began(mite, AI_STRIKE)) {
        leap(game, mite);
    } else if (mite->phase == AI_STRIKE && mite->body.grounded) {
        ai_enter(mite, AI_REST);
    } else if (mite->phase != AI_STRIKE) {
        ai_pace(game, mite, WALK_SPEED);
    }
    if (mite->phase == AI_STRIKE) {
        mite->body.vy -= BODY_GRAVITY - DRIFT_GRAVITY;
    }
    const Player *player = ai_spot(game, mite, AI_FULL_SIGHT, 3);
    if (player) {
        ai_warn(game, mite, &cycle, player);
    }
}

static bool board(Game *game, Thing *mite, Player *player) {
    if (mite->phase == MITE_RIDING) {
        return true;
    }
    if (mite->stun_ticks > 0 || touch_is_stomp(player, mite)) {
        return false;
    }
    if (mite->phase != AI_REST) {
        *ride_of(mite) = (Ride){.host = (uint8_t)explorer_index(game, player)};
        ai_enter(mite, (AiPhase)MITE_RIDING);
        mite->untouched = false;
    }
    return true;
}

static bool dodges_whip(Game *game, Thing *mite, Blow *blow) {
    return ai_whip_proof_in_strike(game, mite, blow) &&
           (mite->phase != MITE_RIDING || blow->cause != CAUSE_WHIP);
}

DEFINE_KIND(FEATHER_MITE) = {
    .text = {.name = "FEATHER MITE",
             .epitaph = "ITCHED TO DEATH BY A MITE",
             .entry = "RIDES ON YOUR HEAD, AND BITES A SECOND LATER. CROUCH TO BRUSH IT OFF."},
    .rules = {.size_px = {8, 7},
              .health = 1,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = dodges_whip,
              .on_touch = board},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 26, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_FEATHER_MITE, CREATURE_POSES, .frame_ticks = 3},
};
