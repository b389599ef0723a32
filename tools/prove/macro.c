#include "tools/prove/macro.h"

#include "game/sim/player/mover_hop.h"

#define ON_FOOT (1 << REST_STANDING)
#define ON_LADDER (1 << REST_LADDER)
#define ANYWHERE ((1 << REST_KIND_COUNT) - 1)
#define FULL_JUMP 30
#define STEERING_TICKS 120
#define FLOAT_UP_TICKS 30

// Each is also played mirrored. Likelier ones come first.
static const Macro macros[MACRO_COUNT / 2] = {
    {.columns = 1, .from = ON_FOOT},
    {.rows = 1, .from = ON_FOOT | ON_LADDER},
    {.columns = 1, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 2, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 3, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 4, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 5, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 0, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 2, .from = ON_FOOT},
    {.columns = 3, .from = ON_FOOT},
    // Dropping through a plank, or off a ledge or ladder.
    {.columns = 0, .jump_ticks = 1, .down = true, .from = ANYWHERE},
    {.columns = 1, .jump_ticks = 1, .down = true, .from = ANYWHERE},
    // Hops, which stay under a low roof.
    {.columns = 1, .jump_ticks = 1, .from = ANYWHERE},
    {.columns = 2, .jump_ticks = 3, .from = ANYWHERE},
    {.columns = 3, .jump_ticks = 5, .from = ANYWHERE},
    // Up first and then across; out and back round an overhang; off an edge and back under it.
    {.columns = 1, .detour = 0, .turn_tick = 9, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 2, .detour = 0, .turn_tick = 9, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 0, .detour = 1, .turn_tick = 12, .jump_ticks = FULL_JUMP, .from = ANYWHERE},
    {.columns = 0, .detour = 1, .turn_tick = 19, .from = ON_FOOT},
    // Dives.
    {.columns = 1, .down = true, .from = ON_FOOT},
    {.columns = 2, .down = true, .from = ON_FOOT},
};

Macro macro_get(int index) {
    Macro macro = macros[index / 2];
    if (index % 2 == 1) {
        // The mirror image of a move straight up or down is itself.
        if (!macro.columns && !macro.detour && !macro.rows) {
            macro.from = 0;
        }
        macro.columns = (int8_t)-macro.columns;
        macro.detour = (int8_t)-macro.detour;
        macro.rows = (int8_t)-macro.rows;
    }
    return macro;
}

static Fixed ladder_height(int row) {
    return tile_start(row + 1) - FIXED(1);
}

static bool is_still(const Mover *mover, const TileMap *map) {
    const Body *body = &mover->body;
    if (body->vx != 0 || mover->buffer_ticks > 0) {
        return false;
    }
    if (mover->mode == MOVER_SWIMMING) {
        const int above = tile_containing(body_box(body).top - FIXED_EPSILON);
        return body->vy == 0 && !(tilemap_layers(map, mover_column(mover), above) & TILE_WATER);
    }
    return mover->mode != MOVER_ON_FOOT || body->grounded;
}

static unsigned climbing_buttons(const MacroRun *run, const Mover *mover) {
    const Macro *macro = &run->macro;
    if (mover->mode != MOVER_CLIMBING && run->tick > 0) {
        return 0;
    }
    // Up from the ground only takes hold; the ladder's own place is in the same tile.
    const bool taking_hold = run->start.rest == REST_STANDING && macro->rows < 0;
    const Fixed gap = ladder_height(run->start.y + (taking_hold ? 0 : macro->rows)) - mover->body.y;
    if (run->tick > 0 && (gap * macro->rows <= FIXED(1) || (run->tick > 1 && !mover->body.vy))) {
        return 0;
    }
    return macro->rows < 0 ? MOVE_UP : MOVE_DOWN;
}

static unsigned travelling_buttons(const MacroRun *run, const Mover *mover, const TileMap *map) {
    const Macro *macro = &run->macro;
    const bool holding_on = mover->mode == MOVER_HANGING || mover->mode == MOVER_CLIMBING;
    if ((holding_on && run->tick > 0) || run->tick > STEERING_TICKS) {
        return 0;
    }
    const bool turned = run->tick >= macro->turn_tick;
    const int column = run->start.x + (turned ? macro->columns : macro->detour);
    const bool there = mover_column(mover) == column;
    const bool airborne = mover->mode == MOVER_ON_FOOT && !mover->body.grounded;
    unsigned buttons = mover_steer_to(mover, map, column);
    if (run->tick == 0 ? macro->jump_ticks > 0 : run->tick < macro->jump_ticks && airborne) {
        buttons |= MOVE_JUMP;
    }
    if (macro->down) {
        const bool diving = mover->mode == MOVER_SWIMMING && !there;
        buttons |= diving || (buttons & MOVE_JUMP) ? MOVE_DOWN : 0;
    } else if (airborne && turned && there) {
        buttons |= MOVE_UP; // for any ladder that may be there
    }
    return buttons;
}

unsigned macro_buttons(MacroRun *run, const Mover *mover, const TileMap *map) {
    const unsigned buttons =
        run->macro.rows ? climbing_buttons(run, mover) : travelling_buttons(run, mover, map);
    // A mover that is still although it is being steered is up against a wall.
    const bool busy = buttons & (MOVE_UP | MOVE_DOWN);
    const bool turning = run->tick <= run->macro.turn_tick + (run->macro.turn_tick > 0);
    const bool at_wall = !buttons || (buttons & MOVE_LEFT ? -1 : 1) == mover->facing;
    run->finished = !busy && !turning && at_wall && is_still(mover, map);
    run->tick++;
    return run->finished ? 0 : buttons;
}

static bool start_standing(Place place, const Terrain *terrain, Mover *mover) {
    const TileMap *map = &terrain->map;
    const unsigned layers = tilemap_layers(map, place.x, place.y);
    *mover = mover_standing(tile_middle(place.x), tile_start(place.y + 1));
    if (layers & TILE_WATER) {
        if (tilemap_layers(map, place.x, place.y - 1) & TILE_WATER) {
            return false;
        }
        for (int tick = 0; tick < FLOAT_UP_TICKS; tick++) {
            mover_step(mover, terrain, 0, NULL);
        }
        return true;
    }
    if (layers & TILE_SLOPE) {
        mover->body.y -= TILE_SIZE / 2 + FIXED(MOVER_HALF_WIDTH_PX);
        mover->fall_from_y = mover->body.y;
        return body_fits(body_box(&mover->body), terrain);
    }
    return tilemap_layers(map, place.x, place.y + 1) & (TILE_SOLID | TILE_ONE_WAY);
}

bool place_start(Place place, const Terrain *terrain, Mover *mover) {
    const unsigned layers = tilemap_layers(&terrain->map, place.x, place.y);
    if (layers & (TILE_SOLID | TILE_LAVA)) {
        return false;
    }
    if (place.rest == REST_STANDING) {
        return start_standing(place, terrain, mover);
    }
    if (place.rest == REST_LADDER) {
        *mover = mover_standing(tile_middle(place.x), ladder_height(place.y));
        mover->body.grounded = false;
        mover->mode = MOVER_CLIMBING;
        return layers & TILE_CLIMBABLE;
    }
    const int facing = place.rest == REST_HANG_LEFT ? -1 : 1;
    *mover = mover_hanging(place.x + facing, place.y, facing);
    return mover_can_hang(&terrain->map, place.x + facing, place.y, facing);
}

// On a slope, a corner of rock overhead may stop a mover short of a place's middle.
static bool can_edge_to(const Mover *mover, const Terrain *terrain, const Body *middle) {
    Body body = mover->body;
    if (mover->mode != MOVER_ON_FOOT || body.y == middle->y) {
        return true;
    }
    for (int px = int_abs(middle->x - body.x) / FIXED(1); px > 0; px--) {
        body.vx = middle->x < body.x ? -FIXED(1) : FIXED(1);
        body.vy = BODY_GRAVITY;
        if (body_move(&body, terrain) & BODY_HIT_WALL) {
            return false;
        }
    }
    return true;
}

bool place_of(const Mover *mover, const Terrain *terrain, Place *place) {
    const Body *body = &mover->body;
    const Box box = body_box(body);
    const int column = mover_column(mover);
    const int left = tile_containing(box.left);
    // Only a corner of the box may be held, or only its hands or feet on the ladder.
    const int columns[] = {column, left == column ? tile_containing(box.right - 1) : left};
    int rows[] = {tile_containing(body_middle_y(body)), tile_containing(body_middle_y(body))};
    Rest rest = REST_STANDING;
    if (mover->mode == MOVER_HANGING) {
        rest = mover->facing < 0 ? REST_HANG_LEFT : REST_HANG_RIGHT;
    } else if (mover->mode == MOVER_CLIMBING) {
        rest = REST_LADDER;
        rows[1] += tile_containing(box.top) == rows[0] ? 1 : -1;
    } else if (mover->mode == MOVER_ON_FOOT) {
        rows[0] = tile_containing(body->y - FIXED_EPSILON);
        rows[1] = tile_containing(body->y); // differs at the very top of a slope
    }
    for (int i = 0; i < 4; i++) {
        Mover start;
        *place = (Place){columns[i % 2], rows[i / 2], rest};
        if (place_start(*place, terrain, &start) && int_abs(start.body.y - body->y) < TILE_SIZE &&
            can_edge_to(mover, terrain, &start.body)) {
            return true;
        }
    }
    return false;
}
