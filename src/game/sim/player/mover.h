// Every way in which an explorer moves, as one pure function of a few buttons.
// The game runs it for players, and the prover runs it to show that a floor
// can be finished, so the proof is about the real movement.
#pragma once

#include "engine/world/body.h"
#include "game/tile.h"

#define MOVER_HALF_WIDTH_PX 5
#define MOVER_HEIGHT_PX 14
#define MOVER_RUN_SPEED FIXED_RATIO(21, 8)
#define MOVER_COYOTE_TICKS 6
#define MOVER_BUFFER_TICKS 5
// A fall of 8 tiles is safe, and one of 9 is not.
#define MOVER_SAFE_FALL (8 * TILE_SIZE + TILE_SIZE / 2)

// The first five are the console's own bits for the d-pad and A.
enum {
    MOVE_UP = 1 << 0,
    MOVE_DOWN = 1 << 1,
    MOVE_LEFT = 1 << 2,
    MOVE_RIGHT = 1 << 3,
    MOVE_JUMP = 1 << 4,
    MOVE_WALK = 1 << 5,
};

typedef enum { MOVER_ON_FOOT, MOVER_HANGING, MOVER_CLIMBING, MOVER_SWIMMING } MoverMode;

typedef struct {
    Body body;
    Fixed fall_from_y; // the highest point since it was last held up
    uint8_t mode;
    int8_t facing; // -1 or 1
    bool crouching;
    bool rising;    // in a jump that letting go would cut short
    bool jump_held; // on the previous tick
    uint8_t coyote_ticks, buffer_ticks;
    uint8_t no_grab_ticks; // after letting go of a ladder or ledge
} Mover;

// What happened during a step.
enum {
    MOVER_JUMPED = 1 << 0,
    MOVER_LANDED = 1 << 1,
    MOVER_GRABBED = 1 << 2,
    MOVER_SPLASHED = 1 << 3,
    MOVER_STROKED = 1 << 4,
    MOVER_FELL_HARD = 1 << 5,
    MOVER_SPIKED = 1 << 6,
    MOVER_BURNED = 1 << 7,
    MOVER_CRUSHED = 1 << 8,
    MOVER_HARMED = MOVER_FELL_HARD | MOVER_SPIKED | MOVER_BURNED | MOVER_CRUSHED,
};

// A mover at rest with its feet at (x, y).
Mover mover_standing(Fixed x, Fixed y);

// A mover holding the ledge at the top of a solid tile, which it faces.
Mover mover_hanging(int ledge_x, int ledge_y, int facing);

// True if a mover facing this way could hang from that tile.
bool mover_can_hang(const TileMap *map, int ledge_x, int ledge_y, int facing);

// The column that the mover is in; on a line between two, the one that it faces.
static inline int mover_column(const Mover *mover) {
    return tile_containing(mover->body.x - (mover->facing < 0 ? FIXED_EPSILON : 0));
}

// True unless it stands, hangs, climbs or swims.
static inline bool mover_is_airborne(const Mover *mover) {
    return mover->mode == MOVER_ON_FOOT && !mover->body.grounded;
}

// How much sideways speed it loses each tick when no direction is held.
Fixed mover_friction(const Mover *mover, const TileMap *map);

// Advances one tick. At rest a mover is always on a whole pixel, and one tap
// moves it by exactly one, so a player can get to any spot that a proof starts from.
// `rope` is the box, one tile wide, in which a rope within reach can be climbed; or NULL.
unsigned mover_step(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope);

// Throws the mover off whatever it holds or stands on.
void mover_knock(Mover *mover, Fixed vx, Fixed vy);

// Springs off something underfoot, as high as a jump if the button is held.
void mover_bounce(Mover *mover);

// -1 or 1 if only one of two opposed buttons is down, and otherwise 0.
static inline int buttons_axis(unsigned buttons, unsigned negative, unsigned positive) {
    return ((buttons & positive) != 0) - ((buttons & negative) != 0);
}
