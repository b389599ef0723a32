#include "game/sim/player/mover_climb.h"

Mover mover_hanging(int ledge_x, int ledge_y, int facing) {
    Mover mover =
        mover_standing(tile_middle(ledge_x) - facing * (TILE_SIZE / 2 + FIXED(MOVER_HALF_WIDTH_PX)),
                       tile_start(ledge_y) + FIXED(MOVER_HEIGHT_PX));
    mover.body.grounded = false;
    mover.mode = MOVER_HANGING;
    mover.facing = (int8_t)facing;
    return mover;
}

bool mover_can_hang(const TileMap *map, int ledge_x, int ledge_y, int facing) {
    const int x = ledge_x - facing;
    return (tilemap_layers(map, ledge_x, ledge_y) & TILE_SOLID) &&
           !(tilemap_layers(map, ledge_x, ledge_y - 1) & TILE_BLOCKING) &&
           !(tilemap_layers(map, x, ledge_y - 1) & TILE_BLOCKING) &&
           !(tilemap_layers(map, x, ledge_y) & (TILE_BLOCKING | TILE_LIQUID)) &&
           !(tilemap_layers(map, x, ledge_y + 1) & TILE_SUPPORT); // a step is walked, not grabbed
}

static bool climbable_at(const Mover *mover, const TileMap *map, const Box *rope, Fixed height) {
    return (mover_layers_at_height(mover, map, height) & TILE_CLIMBABLE) ||
           (rope && box_contains(*rope, tile_middle(mover_column(mover)), mover->body.y - height));
}

bool mover_grab_ladder(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope) {
    Body *body = &mover->body;
    const int direction = buttons_axis(buttons, MOVE_UP, MOVE_DOWN);
    if (direction == 0 || mover->no_grab_ticks > 0) {
        return false;
    }
    const bool within_reach =
        direction < 0 ? climbable_at(mover, &terrain->map, rope, FIXED(MOVER_HEIGHT_PX) / 2)
                      : body->grounded && mover->buffer_ticks == 0 && body->y % TILE_SIZE == 0 &&
                            (mover_layers_at_height(mover, &terrain->map, 0) & TILE_CLIMBABLE);
    if (!within_reach) {
        return false;
    }
    Body holding = *body;
    holding.x = tile_middle(mover_column(mover));
    holding.y = FIXED(fixed_floor(body->y) + (direction > 0));
    if (!body_fits(body_box(&holding), terrain)) {
        return false;
    }
    *body = holding;
    body_launch(body, 0, 0);
    mover_let_go(mover);
    mover->mode = MOVER_CLIMBING;
    return true;
}

bool mover_holds_ladder(const Mover *mover, const TileMap *map, const Box *rope) {
    return climbable_at(mover, map, rope, FIXED(MOVER_HEIGHT_PX)) ||
           (mover_layers_at_height(mover, map, FIXED_EPSILON) & TILE_CLIMBABLE);
}

void mover_climb(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope) {
    Body *body = &mover->body;
    const TileMap *map = &terrain->map;
    const int direction = buttons_axis(buttons, MOVE_UP, MOVE_DOWN);
    const Fixed old_y = body->y;
    body->vy = (int16_t)(direction * (body->vy == 0 ? FIXED(1) : FIXED(2)));
    // Planks hold a climber who has reached the bottom, but not one with more to climb.
    body->dropping = climbable_at(mover, map, rope, -body->vy);
    if (direction != 0 && body_shift_y(body, terrain, body->vy) && direction > 0) {
        mover_let_go(mover);
        body->grounded = true;
        body->vy = 0;
    } else if (!mover_holds_ladder(mover, map, rope)) {
        if (direction >= 0) {
            mover_let_go(mover);
        } else if (tilemap_layers(map, mover_column(mover), tile_containing(old_y - 1)) &
                   TILE_CLIMBABLE) {
            mover_let_go(mover); // over the top
            body->y = tile_start(tile_containing(old_y - 1));
            body->grounded = true;
            body->vy = 0;
        } else {
            body->y = old_y; // the top of a rope
            body->vy = 0;
        }
    }
    body->dropping = false;
}

bool mover_hang_from(Mover *mover, const Terrain *terrain, int ledge_x, int ledge_y, int facing) {
    if (!mover_can_hang(&terrain->map, ledge_x, ledge_y, facing)) {
        return false;
    }
    const Mover hanging = mover_hanging(ledge_x, ledge_y, facing);
    if (!body_fits(body_box(&hanging.body), terrain)) {
        return false;
    }
    mover_let_go(mover);
    mover->body = hanging.body;
    mover->mode = MOVER_HANGING;
    mover->facing = hanging.facing;
    mover->crouching = false;
    return true;
}
