// Boxes that move through the terrain. Move players, creatures and thrown things by this same code,
// and they agree on what fits.
//
//     #include "engine/world/body.h"
//
//     void run_and_jump(Body *body, const Terrain *terrain, int direction, bool jump) {
//         const Fixed falling = int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED);
//         body_launch(body, direction * FIXED(2), jump && body->grounded ? -FIXED(5) : falling);
//         body_move(body, terrain);
//     }
//
// Slopes are true triangles: a box rests on one by its uphill corner. Every rule is the same left
// and right, so a mirrored room plays as its original.
#pragma once

#include "engine/world/terrain.h"

// Under one tile a tick, so a move cannot skip a wall.
#define BODY_MAX_SPEED FIXED(TILE_PX - 1)

// Gravity is the caller's to apply. The engine reads neither of these.
#define BODY_GRAVITY FIXED_RATIO(23, 64)
#define BODY_FALL_SPEED FIXED(8)

typedef struct {
    Fixed x, y;     // the middle of the feet; y grows downward
    int16_t vx, vy; // Fixed, in pixels a tick
    uint8_t half_width_px, height_px;
    bool grounded;
    bool dropping; // one-way tiles and platforms do not hold it
} Body;

static inline Box body_box(const Body *body) {
    return (Box){body->x - FIXED(body->half_width_px), body->y - FIXED(body->height_px),
                 body->x + FIXED(body->half_width_px), body->y};
}

static inline Fixed body_middle_y(const Body *body) {
    return body->y - FIXED(body->height_px) / 2;
}

// Sets the velocity, within BODY_MAX_SPEED.
void body_launch(Body *body, Fixed vx, Fixed vy);

// True if the box is clear of solid tiles, slopes, crushers and blocks.
bool body_fits(Box box, const Terrain *terrain);

// The same, for the tiles alone.
bool body_fits_tiles(Box box, const TileMap *map);

// Each moves along one axis, by at most BODY_MAX_SPEED, and leaves the
// velocity alone. On meeting something the body stops flush against it and
// the result is true. The body must start where it fits.
// A sideways move steps up by as much as it advances, which climbs slopes.
bool body_shift_x(Body *body, const Terrain *terrain, Fixed dx);
bool body_shift_y(Body *body, const Terrain *terrain, Fixed dy);

enum { BODY_HIT_WALL = 1, BODY_HIT_CEILING = 2, BODY_HIT_GROUND = 4 };

// Moves by one tick of velocity, follows the ground downhill, and sets
// `grounded`. Returns what it hit; the velocity into that is lost.
unsigned body_move(Body *body, const Terrain *terrain);

// Lets the lifts carry and push the body; call it once a tick, before moving.
// A body caught by its outer 4 pixels is nudged clear. Otherwise, if there is
// nowhere to go, it stays out of the tiles and the result is true: it is crushed.
bool body_meet_lifts(Body *body, const Terrain *terrain);

// The layers of whatever tiles the body stands on.
unsigned body_ground_layers(const Body *body, const TileMap *map);

// The column of the tile that holds the body up: `own_column`, unless it overhangs an edge there.
int body_footing_column(const Body *body, const TileMap *map, int own_column);

// True if falling from `old_y` to where it is has put the body on the points of a TILE_HAZARD.
bool body_fell_on_spikes(const Body *body, const TileMap *map, Fixed old_y);
