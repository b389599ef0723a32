#include "content/chapters/sinkhole/updraft.h"

#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"

#define BRAKING FIXED(2) // of speed lost each tick
#define OUT_OF_BREATH UINT8_MAX
#define BREATH_TO_START 24 // so that tapping is no cheaper than holding
#define BREATH_A_TICK 3
#define LONGEST_PAID_STREAK 10

// A player's `rule_state`.
enum {
    STATE_STREAK = 0x0F,
    STATE_BRAKING = 1 << 4,
    STATE_FAST = 1 << 5, // as the last tick ended: a stomp has bounced them before its blow is seen
};

static bool applies(const Game *game) {
    return game->plan.spec.chapter == CHAPTER_SINKHOLE;
}

void updraft_extend_streak(Game *game, Player *player) {
    if (!applies(game) || !mover_is_airborne(&player->mover) ||
        (player->rule_state & STATE_BRAKING)) {
        return;
    }
    const int streak = player->rule_state & STATE_STREAK;
    if (streak < LONGEST_PAID_STREAK) {
        player->rule_state++;
    }
    if (streak > 0) {
        player->gold += (uint32_t)(streak * UPDRAFT_STREAK_GOLD);
        events_add(&game->events, EVENT_CHAIN, streak + 1, player->mover.body.x,
                   player->mover.body.y);
    }
}

bool updraft_spring_off(Game *game, const Thing *thing, Player *player) {
    if (thing->stun_ticks > 0 || !touch_is_stomp(player, thing) || updraft_at_full_speed(player)) {
        return false;
    }
    mover_bounce(&player->mover);
    updraft_restore_breath(player);
    ai_event(game, thing, EVENT_SPRING);
    return true;
}

// A press just before a harmless landing is an early jump, and slowing down would lose it.
static bool is_early_jump(const Game *game, const Mover *mover) {
    Body body = mover->body;
    for (int tick = 0; tick < MOVER_BUFFER_TICKS && body.vy > 0; tick++) {
        if (body_shift_y(&body, &game->terrain, body.vy)) {
            return body.y - mover->fall_from_y <= MOVER_SAFE_FALL;
        }
    }
    return false;
}

static void spend_breath(Player *player, int amount) {
    player->gauge = (uint8_t)int_min(OUT_OF_BREATH, player->gauge + amount);
}

// A press that the mover or a piece of gear has used up leaves nothing in the buffer.
static bool starts_to_brake(const Game *game, const Player *player) {
    const bool pressed = player->mover.buffer_ticks > MOVER_BUFFER_TICKS;
    const bool dives = player->worn.air.diving && (player->input & MOVE_DOWN);
    return pressed && !dives && !is_early_jump(game, &player->mover);
}

// Only speed that is taken off costs breath, so gliding with a cloak costs none.
static void brake(Game *game, Player *player) {
    Mover *mover = &player->mover;
    if (mover->body.vy <= UPDRAFT_BRAKED_SPEED) {
        return;
    }
    if (mover->body.vy > UPDRAFT_BRAKED_SPEED + BODY_GRAVITY &&
        mover->buffer_ticks > MOVER_BUFFER_TICKS) {
        spend_breath(player, BREATH_TO_START);
        explorer_event(game, player, EVENT_WHOOSH);
    }
    spend_breath(player, BREATH_A_TICK);
    player->worn.air.diving = false;
    mover->body.vy = (int16_t)int_max(UPDRAFT_BRAKED_SPEED, mover->body.vy - BRAKING);
    if (mover->body.vy < UPDRAFT_FULL_SPEED - BRAKING) {
        mover->fall_from_y = mover->body.y;
    }
}

static void ride_the_air(Game *game, Player *player) {
    if (player->status != PLAYER_ALIVE || player->carrier || !mover_is_airborne(&player->mover)) {
        player->gauge = player->rule_state = 0;
        return;
    }
    const bool can_brake = player->mover.jump_held && player->gauge != OUT_OF_BREATH;
    if (can_brake && ((player->rule_state & STATE_BRAKING) || starts_to_brake(game, player))) {
        player->rule_state = STATE_BRAKING;
        brake(game, player);
    } else {
        player->rule_state = (uint8_t)((player->rule_state & STATE_STREAK) |
                                       (updraft_at_full_speed(player) ? STATE_FAST : 0));
    }
}

static void on_tick(Game *game) {
    for (int i = 0; applies(game) && i < game->run.player_count; i++) {
        ride_the_air(game, &game->players[i]);
    }
}

// The stomp has broken the fall, so a smash on the ground is a safe landing.
static void on_blow(Game *game, Thing *thing, const Blow *blow) {
    if (!applies(game) || blow->cause != CAUSE_STOMP || !blow->pierces || !blow->player) {
        return;
    }
    Player *player = &game->players[blow->player - 1];
    updraft_restore_breath(player);
    if ((player->rule_state & STATE_FAST) && thing->health <= blow->damage) {
        player->mover.body.vy = BODY_FALL_SPEED;
        player->mover.rising = false;
        updraft_extend_streak(game, player);
    }
}

DEFINE_FEATURE(UPDRAFT) = {.on_tick = on_tick, .on_blow = on_blow};
