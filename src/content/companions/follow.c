#include "content/companions/follow.h"

#include "game/sim/things/ai.h"

#define HEEL_DISTANCE FIXED(20) // beyond a player's reach, so that it is not picked up by mistake
#define JOIN_DISTANCE FIXED(12)
#define NEAR_X (3 * TILE_SIZE)
#define NEAR_Y (3 * TILE_SIZE / 2)
#define LAG_TICKS 50
#define HOP_SPEED FIXED(4)
#define DEEPEST_STEP_TILES 3
#define PERCH_HEIGHT FIXED(14)
#define WING_SPEED FIXED(5)

Player *follow_leader(Game *game, Thing *companion) {
    const bool flies = thing_has(companion, TRAIT_FLIES);
    if (flies ? companion->grace_ticks == 0 : companion->body.grounded) {
        companion->thrower = 0;
    }
    if (companion->holder || companion->thrower) {
        return NULL;
    }
    Player *leader = ai_nearest_of_all(game, companion);
    if (!leader) {
        body_launch(&companion->body, 0, flies ? 0 : companion->body.vy);
    }
    return leader;
}

// Looks down from a pair of feet for the first thing that they would meet.
static bool has_safe_ground(const Game *game, Fixed x, Fixed y) {
    const int column = tile_containing(x);
    const int first = tile_containing(y - FIXED_EPSILON);
    for (int row = first; row <= first + DEEPEST_STEP_TILES; row++) {
        const Tile tile = tilemap_at(&game->terrain.map, column, row);
        if (tile_layers(tile) & (TILE_HAZARD | TILE_LAVA)) {
            return false;
        }
        if (tile_layers(tile) & TILE_SUPPORT) {
            return tile_kind(tile) != TILE_CRUMBLING;
        }
    }
    return false;
}

bool follow_is_safe_at(const Game *game, const Body *body) {
    return body->grounded && (body_ground_layers(body, &game->terrain.map) & TILE_SUPPORT) &&
           has_safe_ground(game, body->x, body->y);
}

// It is no bigger than a player, so it fits wherever they do.
void follow_join(Game *game, Thing *companion, const Player *leader) {
    Body *body = &companion->body;
    const Fixed behind = -leader->mover.facing * JOIN_DISTANCE;
    body->x = leader->mover.body.x;
    body->y = leader->mover.body.y;
    if (has_safe_ground(game, body->x + behind, body->y)) {
        body_shift_x(body, &game->terrain, behind);
    }
    thing_launch(companion, 0, 0);
    companion->facing = leader->mover.facing;
    companion->timer = 0;
    things_note_place(&game->things, companion);
    ai_event(game, companion, EVENT_BOUNCE);
}

// Returns true if it has just turned up beside its leader.
static bool catch_up(Game *game, Thing *companion, const Player *leader) {
    if (int_abs(ai_dx(companion, leader)) <= NEAR_X &&
        int_abs(ai_dy(companion, leader)) <= NEAR_Y) {
        companion->timer = 0;
        return false;
    }
    count_up_byte(&companion->timer);
    if (companion->timer < LAG_TICKS || !follow_is_safe_at(game, &leader->mover.body)) {
        return false;
    }
    ai_event(game, companion, EVENT_BOUNCE);
    follow_join(game, companion, leader);
    return true;
}

void follow_on_foot(Game *game, Thing *companion, const Player *leader) {
    if (catch_up(game, companion, leader)) {
        return;
    }
    Body *body = &companion->body;
    const Fixed gap = int_abs(ai_dx(companion, leader)) - HEEL_DISTANCE;
    ai_face(companion, &leader->mover.body);
    const Fixed nose = body->x + companion->facing * FIXED(body->half_width_px);
    if (gap <= 0 || !has_safe_ground(game, nose, body->y)) {
        body->vx = 0;
        companion->resting = body->grounded && ai_on_firm_ground(game, companion);
        return;
    }
    const bool hops =
        body->grounded && (companion->hits & BODY_HIT_WALL) && leader->mover.body.y < body->y;
    companion->resting = false;
    body->vx = (int16_t)(companion->facing * int_clamp(gap / 4, FIXED(1), MOVER_RUN_SPEED));
    if (hops) {
        thing_launch(companion, body->vx, -HOP_SPEED);
    }
}

void follow_on_wing(Game *game, Thing *companion, const Player *leader) {
    if (catch_up(game, companion, leader)) {
        return;
    }
    Body *body = &companion->body;
    const Body *feet = &leader->mover.body;
    // It comes down to a player who crouches, so that it can be picked up.
    const Fixed height = leader->mover.crouching ? PERCH_HEIGHT / 2 : PERCH_HEIGHT;
    const Fixed dx = feet->x - leader->mover.facing * JOIN_DISTANCE - body->x;
    Fixed vy = int_clamp((feet->y - height - body->y) / 8, -WING_SPEED, WING_SPEED);
    Fixed vx = int_clamp(dx / 8, -WING_SPEED, WING_SPEED);
    if (ai_layers(game, companion, 2 * vx, 2 * vy + FIXED(4)) & TILE_LAVA) {
        vx = 0;
        vy = -FIXED(1);
    }
    thing_launch(companion, vx, vy);
    ai_face(companion, feet);
}
