// The moves that gear adds. Nearly all hang on pressing jump in mid-air, which
// does nothing without gear, so none gets in the way of an ordinary move.
#include "content.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/worn.h"

#define BOOTS_LIFT (BODY_GRAVITY / 3)
#define BOOTS_SAFE_FALL (MOVER_SAFE_FALL + 3 * TILE_SIZE / 2) // so a high jump costs nothing
#define KICK_SPEED FIXED(3)
#define DASH_SPEED FIXED(6)
#define DASH_TICKS 9
#define SQUIB_TICKS 32
#define SQUIB_SPEED FIXED(3)
#define SQUIB_SCORCH_TICKS 6
#define DRIFT_SPEED FIXED_RATIO(1, 2)
#define SHOCK_REACH (2 * TILE_SIZE)
#define CRAMPON_BRAKE 152 // with the ice's own, these match rock
#define CRAMPON_PUSH 84

static int direction_of(Input input) {
    return buttons_axis(input, MOVE_LEFT, MOVE_RIGHT);
}

static bool touches_wall(const Game *game, const Body *body, int side) {
    Box box = body_box(body);
    box.left += side * FIXED(1);
    box.right += side * FIXED(1);
    return side != 0 && !body_fits(box, &game->terrain);
}

// A press this near the ground is an early jump, and is left to the mover.
static bool about_to_land(const Game *game, Body body) {
    for (int tick = 0; tick < MOVER_BUFFER_TICKS && body.vy > 0; tick++) {
        if (body_shift_y(&body, &game->terrain, body.vy)) {
            return true;
        }
    }
    return false;
}

static void spring(Game *game, Player *player, EventKind event) {
    player->mover.jump_held = true;
    mover_bounce(&player->mover);
    player->worn.dash_ticks = 0;
    player->worn.diving = false;
    explorer_event(game, player, event);
}

// The first that applies: a dive, a kick off a wall, the cloud, the dash. Holding on then soars.
static void jump_in_mid_air(Game *game, Player *player, Input input) {
    Worn *worn = &player->worn;
    Mover *mover = &player->mover;
    const int wall = touches_wall(game, &mover->body, 1) - touches_wall(game, &mover->body, -1);
    worn->soaring = true;
    if (worn_has(player, THING_PLUMB_BOB) && (input & MOVE_DOWN)) {
        worn->diving = true;
        worn->soaring = false;
        worn->dash_ticks = 0;
        body_launch(&mover->body, 0, BODY_FALL_SPEED);
        explorer_event(game, player, EVENT_WHOOSH);
    } else if (worn_has(player, THING_LIMPET_MITTS) && wall != 0) {
        worn->soaring = false;
        spring(game, player, EVENT_JUMP);
        mover->body.vx = (int16_t)(-wall * KICK_SPEED);
    } else if (worn_has(player, THING_CLOUD_FLASK) && !worn->cloud_spent) {
        worn->cloud_spent = true;
        spring(game, player, EVENT_LEAP);
    } else if (worn_has(player, THING_HARE_FOOT) && !worn->dash_spent && direction_of(input)) {
        worn->dash_spent = true;
        worn->dash_ticks = DASH_TICKS;
        explorer_event(game, player, EVENT_WHOOSH);
    }
}

static Blow blow_by(const Game *game, const Player *player, Cause cause) {
    return (Blow){.cause = (int)cause,
                  .from_x = player->mover.body.x,
                  .player = explorer_number(game, player)};
}

static void fire_squib(Game *game, Player *player) {
    Body *body = &player->mover.body;
    body->vy = (int16_t)int_max(int_min(body->vy, 0) - 2 * BODY_GRAVITY, -SQUIB_SPEED);
    if (player->worn.squib_ticks++ % SQUIB_SCORCH_TICKS == 0) {
        const Box jet = {body->x - FIXED(6), body->y, body->x + FIXED(6), body->y + 2 * TILE_SIZE};
        Blow blow = blow_by(game, player, CAUSE_FIRE);
        blow.ignites = true;
        harm_area_from(game, body_box(body), jet, blow, NULL, explorer_bit(game, player));
        events_add(&game->events, EVENT_FUSE, 0, body->x, body->y + FIXED(10));
    }
}

// Gliding, or sliding down a wall.
static bool is_braking(const Game *game, const Player *player, Input input) {
    return (player->worn.soaring && worn_has(player, THING_MOTH_CLOAK)) ||
           (worn_has(player, THING_LIMPET_MITTS) && !player->worn.diving &&
            touches_wall(game, &player->mover.body, direction_of(input)));
}

static void fly(Game *game, Player *player, Input input) {
    Worn *worn = &player->worn;
    Mover *mover = &player->mover;
    Body *body = &mover->body;
    const bool jumping = input & MOVE_JUMP;
    if (jumping && !mover->jump_held && mover->coyote_ticks <= 1 && !about_to_land(game, *body)) {
        jump_in_mid_air(game, player, input);
    }
    worn->soaring &= jumping;
    worn->diving &= body->vy > 0;
    if (worn->dash_ticks > 0 && player->stun_ticks == 0) {
        const bool ends = count_down(&worn->dash_ticks);
        body_launch(body, mover->facing * (ends ? MOVER_RUN_SPEED : DASH_SPEED), -BODY_GRAVITY);
        mover->rising = false;
    } else if (worn->soaring && worn_has(player, THING_SQUIB_PACK) &&
               worn->squib_ticks < SQUIB_TICKS && body->vy >= -SQUIB_SPEED) {
        fire_squib(game, player);
    } else if (is_braking(game, player, input) && body->vy > DRIFT_SPEED) {
        body->vy = DRIFT_SPEED;
        mover->fall_from_y = body->y; // so slow a fall is safe
    }
    if (worn_has(player, THING_CRICKET_BOOTS) && mover->rising && body->vy < -FIXED(1)) {
        body->vy -= BOOTS_LIFT;
    }
}

static void grip_ice(Body *body, Input input) {
    const int direction = direction_of(input);
    if (body->vx * direction <= 0) {
        body->vx = (int16_t)int_approach(body->vx, 0, CRAMPON_BRAKE);
    } else if (!(input & (MOVE_DOWN | MOVE_WALK))) {
        body->vx = (int16_t)int_approach(body->vx, direction * MOVER_RUN_SPEED, CRAMPON_PUSH);
    }
}

static void paddle(const Game *game, Mover *mover, unsigned happened) {
    Body *body = &mover->body;
    if ((happened & MOVER_JUMPED) && (happened & MOVER_SPLASHED)) {
        body->vy = (int16_t)(body->vy * 4 / 3);
    } else if (mover->mode == MOVER_SWIMMING) {
        body_shift_x(body, &game->terrain, body->vx * 2 / 3);
        if (tilemap_layers_at_point(&game->terrain.map, body->x, body->y - TILE_SIZE) &
            TILE_WATER) {
            body_shift_y(body, &game->terrain, body->vy * 2 / 3);
        }
    }
}

static void shock(Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    Blow blow = blow_by(game, player, CAUSE_STOMP);
    blow.damage = 1;
    blow.force = FIXED(3);
    blow.stun_ticks = 40;
    harm_area_from(game, body_box(body), box_grown(body_box(body), SHOCK_REACH, 0), blow, NULL,
                   explorer_bit(game, player));
    explorer_event(game, player, EVENT_CRASH);
}

unsigned worn_move(Game *game, Player *player, Input input, const Box *rope) {
    Worn *worn = &player->worn;
    Mover *mover = &player->mover;
    if (!mover_is_airborne(mover)) {
        *worn = (Worn){.gear = worn->gear};
    }
    if (!worn->gear) {
        return mover_step(mover, &game->terrain, input, rope);
    }
    if (mover_is_airborne(mover)) {
        fly(game, player, input);
    } else if (worn_has(player, THING_CRAMPONS) && mover->body.grounded &&
               (body_ground_layers(&mover->body, &game->terrain.map) & TILE_SLIPPERY)) {
        grip_ice(&mover->body, input);
    }
    const Fixed fall_from_y = mover->fall_from_y;
    const unsigned happened = mover_step(mover, &game->terrain, input, rope);
    if (worn_has(player, THING_FLIPPERS)) {
        paddle(game, mover, happened);
    }
    if (worn->diving && (happened & MOVER_LANDED)) {
        shock(game, player);
    }
    const bool cushioned =
        worn->diving || worn_has(player, THING_FELT_SOLES) ||
        (worn_has(player, THING_CRICKET_BOOTS) && mover->body.y - fall_from_y <= BOOTS_SAFE_FALL);
    return cushioned ? happened & ~(unsigned)MOVER_FELL_HARD : happened;
}
