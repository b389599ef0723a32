#include "game/sim/reactions/solid.h"

#include "game/sim/player/explorer.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/sleep.h"

#define PUSH_SPEED FIXED(1) // half that for what is heavy; either lines up with a hole exactly
#define PUSH_REACH FIXED(2)
#define TEETER_TICKS 24
#define CRUSH_SPEED FIXED(2)
#define CRUSH_MARGIN FIXED(4) // what is caught by less than this is nudged clear
#define HEAD_ROOM_TILES 3
#define LIFT_MARGIN_TILES 2

bool solid_has_room(const Game *game, int x, int y) {
    const TileMap *map = &game->terrain.map;
    for (int column = x - 1; column <= x + 1; column++) {
        const Tile ground = tilemap_at(map, column, y + 1);
        if (!(tile_layers(ground) & (TILE_SOLID | TILE_ONE_WAY)) ||
            (tile_layers(ground) & TILE_CLIMBABLE) || ground == TILE_CRUMBLING ||
            tile_is_doorway(tilemap_at(map, column, y))) {
            return false;
        }
        for (int row = y; row > y - HEAD_ROOM_TILES; row--) {
            if (tilemap_layers(map, column, row)) {
                return false;
            }
        }
    }
    for (int i = 0; i < game->plan.lift_count; i++) {
        const Box range = lift_range(&game->plan.lifts[i]);
        if (box_contains(box_grown(range, LIFT_MARGIN_TILES, LIFT_MARGIN_TILES), x, y)) {
            return false;
        }
    }
    return true;
}

// Which way the players push it: -1, 0 or 1. Anyone who stands in its way stops it.
static int push_on(Game *game, Thing *block) {
    const Box reach = box_grown(body_box(&block->body), PUSH_REACH, -FIXED(2));
    const Player *pusher = NULL;
    int way = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        if (player->status != PLAYER_ALIVE || !box_overlaps(reach, body_box(body))) {
            continue;
        }
        const int away = int_sign(block->body.x - body->x);
        if (way == -away) {
            return 0;
        }
        way = away;
        if (body->grounded && player->stun_ticks == 0 &&
            buttons_axis(player->input, MOVE_LEFT, MOVE_RIGHT) == away) {
            pusher = player;
        }
    }
    if (pusher) {
        chain_blame(block, explorer_number(game, pusher));
    }
    return pusher ? way : 0;
}

// One that loses its footing teeters first, as a warning. `timer` counts that, and stays full while
// it falls, or if it was pushed.
static void fall(Game *game, Thing *block) {
    Body *body = &block->body;
    Body probe = *body;
    body->grounded = body_shift_y(&probe, &game->terrain, 0);
    if (body->grounded) {
        block->timer = 0;
        body->vy = 0;
        return;
    }
    block->untouched = false;
    if (block->timer < TEETER_TICKS && body->vx == 0) {
        if (block->timer++ == 0) {
            ai_event(game, block, EVENT_CRUMBLE);
        }
        return;
    }
    block->timer = TEETER_TICKS;
    body_launch(body, 0, int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED));
    if (body_shift_y(body, &game->terrain, body->vy) && body->vy >= CRUSH_SPEED) {
        events_add(&game->events, EVENT_CRASH, 0, body->x, body->y);
    }
}

static void move(Game *game, Thing *block) {
    Body *body = &block->body;
    const int way = body->grounded ? push_on(game, block) : 0;
    const Fixed speed = thing_has(block, TRAIT_HEAVY) ? PUSH_SPEED / 2 : PUSH_SPEED;
    body->vx = (int16_t)(way * speed);
    if (way != 0) {
        block->untouched = false;
        if (body_shift_x(body, &game->terrain, body->vx)) {
            body->vx = 0;
        } else if (ai_is_due(game, block, 16)) {
            events_add(&game->events, EVENT_BOUNCE, block->kind, body->x, body->y);
        }
    }
    if (way != 0 || !body->grounded || ai_is_due(game, block, 8)) {
        fall(game, block);
    }
}

static void crush(Game *game, const Thing *block) {
    Box underside = box_grown(body_box(&block->body), -CRUSH_MARGIN, 0);
    underside.top = underside.bottom - block->body.vy;
    Blow blow = harm_blow_of(block);
    blow.force = 0;
    blow.pierces = true;
    harm_area(game, underside, blow, block, 0);
}

// Players come back to life in doorways, so a block breaks there.
static bool is_in_doorway(const Game *game, const Body *body) {
    const Box box = body_box(body);
    const int row = tile_containing(body_middle_y(body));
    return tile_is_doorway(tilemap_at(&game->terrain.map, tile_containing(box.left), row)) ||
           tile_is_doorway(
               tilemap_at(&game->terrain.map, tile_containing(box.right - FIXED_EPSILON), row));
}

static void step(Game *game, Thing *block, LiftPose *pose) {
    const Body before = block->body;
    pose->box = (Box){0}; // so that it does not run into itself
    move(game, block);
    const Body *body = &block->body;
    const LiftPose moved = {.box = body_box(body),
                            .dx = (int16_t)(body->x - before.x),
                            .dy = (int16_t)(body->y - before.y),
                            .kind = LIFT_BLOCK};
    if (moved.dx == 0 && moved.dy == 0) {
        *pose = moved;
    } else if (is_in_doorway(game, body)) {
        harm_destroy(game, block);
    } else if (wake_has_left(game, block)) {
        wake_put_to_sleep(game, block);
    } else {
        things_note_place(&game->things, block);
        if (body->vy >= CRUSH_SPEED) {
            crush(game, block);
        }
        *pose = moved;
    }
}

// One that has just woken where it would be in the way removes itself before it is seen. `phase`
// says that it has been looked at.
static bool stays(Game *game, Thing *block) {
    if (block->untouched && !block->phase && !solid_has_room(game, block->home_x, block->home_y)) {
        things_remove(&game->things, block);
        return false;
    }
    block->phase = true;
    return true;
}

void solids_step(Game *game) {
    Terrain *terrain = &game->terrain;
    Thing *blocks[MAX_LIFTS];
    const int first = terrain->lift_count;
    for (int i = 0; i < game->things.end && terrain->lift_count < MAX_LIFTS; i++) {
        Thing *thing = &game->things.list[i];
        if (thing_has(thing, TRAIT_SOLID) && stays(game, thing)) {
            blocks[terrain->lift_count] = thing;
            terrain->lifts[terrain->lift_count++] =
                (LiftPose){.box = body_box(&thing->body), .kind = LIFT_BLOCK};
        }
    }
    for (int i = first; i < terrain->lift_count; i++) {
        if (thing_has(blocks[i], TRAIT_SOLID)) { // unless another has just crushed it
            step(game, blocks[i], &terrain->lifts[i]);
        }
    }
}
