#include "content/chapters/nest/drift.h"

#include "game/sim/player/explorer.h"
#include "game/sim/things/placement.h"

#define KICK_REACH FIXED(9)
#define KICK_SPEED FIXED(6)
#define GRACE_TICKS 20
#define FLOAT_SPEED FIXED(1)
#define GAUGE_A_TICK 4

// A player's `rule_state`: on the previous tick, a press of jump would have been a fresh one in
// mid-air.
#define MAY_KICK 1

static bool is_in_nest(const Game *game) {
    return game->plan.spec.chapter == CHAPTER_NEST;
}

bool drift_is_loose(const Thing *thing) {
    const unsigned traits = kind_traits(thing->kind);
    if (thing->holder || thing->for_sale ||
        (traits & (TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES | TRAIT_SHOT))) {
        return false;
    }
    return thing->stun_ticks > 0 || ((traits & (TRAIT_CARRIED | TRAIT_COLLECTED)) &&
                                     !(traits & (TRAIT_LIVING | TRAIT_FLIES)));
}

// What has only just woken has yet to find that it is on the ground.
static bool is_adrift(const Thing *thing) {
    return !thing->body.grounded && (thing->body.vx || !thing->untouched) && drift_is_loose(thing);
}

Thing *drift_find(Game *game, Box box) {
    Thing *nearest = NULL;
    Fixed least = INT32_MAX;
    EACH_THING_IN (thing, &game->things, box) {
        const Fixed distance = int_abs(thing->body.x - (box.left + box.right) / 2) +
                               int_abs(body_middle_y(&thing->body) - (box.top + box.bottom) / 2);
        if (distance < least && is_adrift(thing)) {
            nearest = thing;
            least = distance;
        }
    }
    return nearest;
}

void drift_hold(Game *game, const Thing *bird, Thing *thing, Fixed dy) {
    Body body = thing->body;
    body.x = bird->body.x;
    body.y = bird->body.y;
    if (placement_find(&body, body_box(&bird->body), &game->terrain)) {
        body_shift_y(&body, &game->terrain, dy);
        thing->body = body;
        things_note_place(&game->things, thing);
    }
    thing_launch(thing, 0, -BODY_GRAVITY); // which gravity will cancel
    thing->untouched = false;
}

void drift_fling(Game *game, const Thing *from, Thing *thing, Fixed vx, Fixed vy) {
    thing_launch(thing, vx, vy);
    thing->untouched = false;
    thing->thrower = 0;
    thing->link = things_id(&game->things, from);
    thing->grace_ticks = GRACE_TICKS;
}

void drift_lift_player(const Game *game, Player *player) {
    if (is_in_nest(game)) {
        player->gauge = UINT8_MAX;
    }
}

// The next move adds the whole of gravity, so this takes that off in advance. What has been sent
// down faster than it would sink keeps its speed.
static void lighten(Body *body) {
    const Fixed next = int_max(body->vy, int_min(body->vy + DRIFT_GRAVITY, DRIFT_FALL_SPEED));
    body->vy = (int16_t)(next - BODY_GRAVITY);
}

// It counts as a tool's lift, so a pocketful of bombs is no way to fly.
static void kick_off(Game *game, Player *player) {
    Thing *step =
        drift_find(game, box_grown(body_box(&player->mover.body), KICK_REACH, KICK_REACH));
    if (!step || player->worn.air.diving || !worn_spend_tool_lift(player)) {
        return;
    }
    mover_bounce(&player->mover);
    player->worn.air.dash_ticks = 0;
    player->gauge = 0;
    explorer_event(game, player, EVENT_STOMP);
    thing_launch(step, 0, KICK_SPEED);
    step->thrower = explorer_number(game, player);
    step->grace_ticks = GRACE_TICKS;
    chain_blame(step, step->thrower);
}

// Taking hold of anything ends it, and so does being driven down.
static void float_up(Player *player) {
    Mover *mover = &player->mover;
    if (player->status != PLAYER_ALIVE || mover->mode != MOVER_ON_FOOT || player->carrier ||
        mover->body.vy > FLOAT_SPEED) {
        player->gauge = 0;
        return;
    }
    player->gauge = (uint8_t)int_max(0, player->gauge - GAUGE_A_TICK);
    body_launch(&mover->body, mover->body.vx, -FLOAT_SPEED - BODY_GRAVITY);
    mover->body.grounded = false;
}

static void step_player(Game *game, Player *player) {
    const bool aloft = mover_is_airborne(&player->mover) && player->status == PLAYER_ALIVE &&
                       player->stun_ticks == 0 && !player->carrier;
    const bool jumping = player->input & MOVE_JUMP;
    if (aloft && jumping && player->rule_state == MAY_KICK) {
        kick_off(game, player);
    }
    player->rule_state = aloft && !jumping && player->mover.coyote_ticks <= 1 ? MAY_KICK : 0;
    if (player->gauge > 0) {
        float_up(player);
    }
}

static void on_tick(Game *game) {
    if (!is_in_nest(game)) {
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        step_player(game, &game->players[i]);
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (!thing->body.grounded && !thing->resting && drift_is_loose(thing)) {
            lighten(&thing->body);
        }
    }
}

DEFINE_FEATURE(DRIFT) = {.on_tick = on_tick};
