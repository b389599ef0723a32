#include "game/sim/player/mover.h"

#include "game/sim/player/mover_climb.h"

#define WALK_SPEED FIXED_RATIO(5, 4)
#define CRAWL_SPEED FIXED_RATIO(3, 4)
#define JUMP_SPEED 1360 // rises 37 pixels: two tiles, or three with a grab
#define JUMP_CUT_SPEED FIXED(2)
#define BOUNCE_SPEED FIXED_RATIO(7, 2)
#define APEX_SPEED FIXED_RATIO(3, 4) // gravity is halved below this
#define CORNER_SLIP FIXED(4)
#define REGRAB_TICKS 10

#define SWIM_SPEED FIXED_RATIO(3, 2)
#define FLOAT_SPEED FIXED_RATIO(3, 4)
#define WATER_DRAG 48
#define FLOAT_DEPTH FIXED(9) // of the feet, when afloat
#define LEAP_DEPTH FIXED(14) // the deepest from which a jump leaves the water

typedef struct {
    Fixed push, friction;
} Grip;

static Grip grip_of(const Mover *mover, const TileMap *map) {
    if (mover->mode == MOVER_SWIMMING) {
        return (Grip){.push = 40, .friction = 40};
    }
    if (!mover->body.grounded) {
        return (Grip){.push = 84, .friction = 64};
    }
    if (body_ground_layers(&mover->body, map) & TILE_SLIPPERY) {
        return (Grip){.push = 28, .friction = 8};
    }
    return (Grip){.push = 112, .friction = 160};
}

Fixed mover_friction(const Mover *mover, const TileMap *map) {
    return grip_of(mover, map).friction;
}

Mover mover_standing(Fixed x, Fixed y) {
    return (Mover){
        .body = {.x = x,
                 .y = y,
                 .half_width_px = MOVER_HALF_WIDTH_PX,
                 .height_px = MOVER_HEIGHT_PX,
                 .grounded = true},
        .fall_from_y = y,
        .facing = 1,
    };
}

static unsigned jump(Mover *mover) {
    mover_let_go(mover);
    mover->body.vy = -JUMP_SPEED;
    mover->buffer_ticks = 0;
    mover->rising = true;
    return MOVER_JUMPED;
}

// Leaves a ledge or a ladder: upward, or by dropping if down is held.
static unsigned jump_off(Mover *mover, unsigned buttons) {
    mover->no_grab_ticks = REGRAB_TICKS;
    if (!(buttons & MOVE_DOWN)) {
        return jump(mover);
    }
    mover_let_go(mover);
    mover->body.vy = 0;
    mover->buffer_ticks = 0;
    return 0;
}

static void steer(Mover *mover, const Terrain *terrain, int direction, Fixed top_speed) {
    Body *body = &mover->body;
    const Grip grip = grip_of(mover, &terrain->map);
    Fixed change = grip.friction;
    if (direction != 0) {
        mover->facing = (int8_t)direction;
        change = body->vx * direction < 0 ? grip.push + grip.friction / 2 : grip.push;
    }
    body->vx = (int16_t)int_approach(body->vx, direction * top_speed, change);
    if (direction == 0 && body->vx == 0 && (body->grounded || mover->mode == MOVER_SWIMMING)) {
        // It comes to rest on the next whole pixel ahead.
        const Fixed rest_of_pixel = -mover->facing * body->x & (FIXED(1) - 1);
        body_shift_x(body, terrain, mover->facing * rest_of_pixel);
    }
}

// A jump that clips a ceiling by a few pixels slides round it.
static bool slip_round_corner(Body *body, const Terrain *terrain) {
    const Box box = body_box(body);
    const Fixed slips[] = {-box.left & (TILE_SIZE - 1), -(box.right & (TILE_SIZE - 1))};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        const Fixed slip = slips[i];
        const Box clear = {box.left + slip, box.top - FIXED(1), box.right + slip, box.bottom};
        if (int_abs(slip) <= CORNER_SLIP && slip * body->vx >= 0 && body_fits(clear, terrain)) {
            body->x += slip;
            return true;
        }
    }
    return false;
}

static unsigned jump_or_drop(Mover *mover, const Terrain *terrain, unsigned buttons) {
    Body *body = &mover->body;
    if (mover->buffer_ticks == 0 || !(body->grounded || mover->coyote_ticks > 0)) {
        return 0;
    }
    if (mover->crouching) {
        Body dropped = *body;
        dropped.dropping = true;
        // Two pixels, so that a rising deck does not scoop the mover up again.
        if (!body_shift_y(&dropped, terrain, FIXED(2))) {
            body->y = dropped.y;
            return jump_off(mover, buttons);
        }
    }
    return jump(mover);
}

static void fall(Mover *mover, unsigned buttons) {
    Body *body = &mover->body;
    const bool held = buttons & MOVE_JUMP;
    if (mover->rising && !held) {
        body->vy = (int16_t)int_max(body->vy, -JUMP_CUT_SPEED);
    }
    const bool floating = mover->rising && held && int_abs(body->vy) < APEX_SPEED;
    const Fixed gravity = floating ? BODY_GRAVITY / 2 : BODY_GRAVITY;
    body->vy = (int16_t)int_min(body->vy + gravity, BODY_FALL_SPEED);
    mover->rising = mover->rising && held && body->vy < APEX_SPEED;
}

static unsigned go_on_foot(Mover *mover, const Terrain *terrain, unsigned buttons) {
    Body *body = &mover->body;
    const int direction = buttons_axis(buttons, MOVE_LEFT, MOVE_RIGHT);
    mover->crouching = body->grounded && buttons_axis(buttons, MOVE_UP, MOVE_DOWN) > 0;
    const Fixed upright_speed = buttons & MOVE_WALK ? WALK_SPEED : MOVER_RUN_SPEED;
    steer(mover, terrain, direction, mover->crouching ? CRAWL_SPEED : upright_speed);
    unsigned happened = jump_or_drop(mover, terrain, buttons);
    fall(mover, buttons);

    const Body before = *body;
    const unsigned hits = body_move(body, terrain);
    if ((hits & BODY_HIT_CEILING) && slip_round_corner(body, terrain)) {
        body->vy = before.vy;
    }
    if (!before.grounded && body_fell_on_spikes(body, &terrain->map, before.y)) {
        happened |= MOVER_SPIKED;
    }
    if (body->grounded) {
        mover->coyote_ticks = 0;
        if (!before.grounded) {
            happened |= body->y - mover->fall_from_y > MOVER_SAFE_FALL ? MOVER_FELL_HARD : 0;
            happened |= MOVER_LANDED;
        }
        return happened;
    }
    if (before.grounded) {
        mover->coyote_ticks = MOVER_COYOTE_TICKS + 1;
        // Crawling off an edge swings down onto it.
        const int back = -int_sign(before.vx);
        if (mover->crouching && back != 0 && before.y % TILE_SIZE == 0 &&
            mover_hang_from(mover, terrain, mover_column(mover) + back, tile_containing(before.y),
                            back)) {
            happened |= MOVER_GRABBED;
        }
        return happened;
    }
    // Hands catch a ledge as they fall past it.
    const int hands_row = tile_containing(body_box(body).top);
    if ((hits & BODY_HIT_WALL) && direction == int_sign(before.vx) && before.vy > 0 &&
        !(buttons & MOVE_DOWN) && mover->no_grab_ticks == 0 &&
        body_box(&before).top <= tile_start(hands_row) &&
        mover_hang_from(mover, terrain, mover_column(mover) + direction, hands_row, direction)) {
        happened |= MOVER_GRABBED;
    }
    return happened;
}

static unsigned swim(Mover *mover, const Terrain *terrain, unsigned buttons) {
    Body *body = &mover->body;
    const TileMap *map = &terrain->map;
    unsigned happened = 0;
    if (mover->buffer_ticks > 0) {
        if (!(mover_layers_at_height(mover, map, LEAP_DEPTH + 1) & (TILE_WATER | TILE_BLOCKING))) {
            return jump(mover) | MOVER_SPLASHED;
        }
        mover->buffer_ticks = 0;
        body->vy = -2 * SWIM_SPEED;
        happened |= MOVER_STROKED;
    }
    const int vertical = buttons_axis(buttons, MOVE_UP, MOVE_DOWN);
    steer(mover, terrain, buttons_axis(buttons, MOVE_LEFT, MOVE_RIGHT), SWIM_SPEED);
    body->vy = (int16_t)int_approach(body->vy, vertical == 0 ? -FLOAT_SPEED : vertical * SWIM_SPEED,
                                     WATER_DRAG);
    // Rising stops with the head just out of the water.
    const Fixed surface = tile_start(tile_containing(body->y - FIXED(MOVER_HEIGHT_PX) / 2));
    if (body->y + body->vy < surface + FLOAT_DEPTH && body->vy < 0 &&
        !(mover_layers_at_height(mover, map, body->y - surface + 1) & TILE_WATER)) {
        body->vy = (int16_t)(surface + FLOAT_DEPTH - body->y);
    }
    body->dropping = true;
    body_move(body, terrain);
    body->dropping = false;
    body->grounded = false;
    return happened;
}

static unsigned meet_liquid(Mover *mover, const TileMap *map) {
    const unsigned layers = mover_layers_at_height(mover, map, FIXED(MOVER_HEIGHT_PX) / 2);
    unsigned happened = layers & TILE_LAVA ? MOVER_BURNED : 0;
    if (mover->mode == MOVER_SWIMMING && !(layers & TILE_WATER)) {
        mover_let_go(mover);
    } else if (mover->mode == MOVER_ON_FOOT && (layers & TILE_WATER) && mover->body.vy >= 0) {
        mover_let_go(mover);
        mover->mode = MOVER_SWIMMING;
        mover->crouching = false;
        mover->body.vy /= 3;
        happened |= MOVER_SPLASHED;
    }
    return happened;
}

// A lift that moves a mover also pulls it off whatever it holds.
static unsigned meet_lifts(Mover *mover, const Terrain *terrain) {
    Body *body = &mover->body;
    const Fixed x = body->x;
    const Fixed y = body->y;
    body->dropping = mover->mode != MOVER_ON_FOOT;
    const bool crushed = body_meet_lifts(body, terrain);
    body->dropping = false;
    if (mover->mode != MOVER_ON_FOOT && (body->x != x || body->y != y)) {
        mover_let_go(mover);
    }
    return crushed ? MOVER_CRUSHED : 0;
}

// Leaves a ledge or a ladder, if jump has been pressed or it is no longer there.
static unsigned test_hold(Mover *mover, const TileMap *map, unsigned buttons, const Box *rope) {
    if (mover->buffer_ticks > 0) {
        return jump_off(mover, buttons);
    }
    const bool holds =
        mover->mode == MOVER_CLIMBING
            ? mover_holds_ladder(mover, map, rope)
            : mover_can_hang(map, mover_column(mover) + mover->facing,
                             tile_containing(body_box(&mover->body).top), mover->facing);
    if (!holds) {
        mover_let_go(mover);
        mover->body.vy = 0;
    }
    return 0;
}

unsigned mover_step(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope) {
    const Body *body = &mover->body;
    const bool jump_held = buttons & MOVE_JUMP;
    count_down(&mover->buffer_ticks);
    count_down(&mover->coyote_ticks);
    count_down(&mover->no_grab_ticks);
    if (jump_held && !mover->jump_held) {
        mover->buffer_ticks = MOVER_BUFFER_TICKS + 1;
    }
    mover->jump_held = jump_held;

    unsigned happened = terrain->lift_count > 0 ? meet_lifts(mover, terrain) : 0;
    if (mover->mode == MOVER_HANGING || mover->mode == MOVER_CLIMBING) {
        happened |= test_hold(mover, &terrain->map, buttons, rope);
    }
    if (mover->mode != MOVER_CLIMBING && mover_grab_ladder(mover, terrain, buttons, rope)) {
        mover->crouching = false;
        happened |= MOVER_GRABBED;
    } else if (mover->mode == MOVER_CLIMBING) {
        mover_climb(mover, terrain, buttons, rope);
    } else if (mover->mode == MOVER_SWIMMING) {
        happened |= swim(mover, terrain, buttons);
    } else if (mover->mode == MOVER_ON_FOOT) {
        happened |= go_on_foot(mover, terrain, buttons);
    }
    happened |= meet_liquid(mover, &terrain->map);

    const bool falling = mover->mode == MOVER_ON_FOOT && !body->grounded && body->vy > 0;
    mover->fall_from_y = falling ? int_min(mover->fall_from_y, body->y) : body->y;
    return happened;
}

void mover_knock(Mover *mover, Fixed vx, Fixed vy) {
    mover_let_go(mover);
    mover->no_grab_ticks = REGRAB_TICKS;
    mover->crouching = false;
    body_launch(&mover->body, vx, vy);
}

void mover_bounce(Mover *mover) {
    mover_let_go(mover);
    mover->body.vy = mover->jump_held ? -JUMP_SPEED : -BOUNCE_SPEED;
    mover->rising = mover->jump_held;
    mover->fall_from_y = mover->body.y;
}
