#include "sim/motion.h"

#include "sim/harm.h"
#include "sim/thing_kinds.h"
#include "sim/wake.h"

#define MISSILE_SPEED FIXED(3)
#define BOUNCE_SPEED FIXED(2)
#define SINK_SPEED FIXED(1)
#define GROUND_FRICTION 48
#define ICE_FRICTION 4
#define WATER_FRICTION 32
#define REST_CHECK_TICKS 8

const Player *motion_nearest_player(const Game *game, const Thing *thing, Fixed reach_x,
                                    Fixed reach_y) {
    const Player *nearest = NULL;
    Fixed least = INT32_MAX;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed dx = int_abs(player->mover.body.x - thing->body.x);
        const Fixed dy = int_abs(player->mover.body.y - thing->body.y);
        if (dx <= reach_x && dy <= reach_y && dx + dy < least && player->status == PLAYER_ALIVE) {
            nearest = player;
            least = dx + dy;
        }
    }
    return nearest;
}

static Fixed speed_of(const Body *body) {
    return int_max(int_abs(body->vx), int_abs(body->vy));
}

static void apply_forces(Thing *thing, const TileMap *map, unsigned liquid) {
    Body *body = &thing->body;
    if (thing_has(thing, TRAIT_FLIES)) {
        return;
    }
    body->vy = (int16_t)int_min(body->vy + BODY_GRAVITY, liquid ? SINK_SPEED : BODY_FALL_SPEED);
    if (thing_has(thing, TRAIT_CREATURE)) {
        return; // they have legs
    }
    Fixed friction = liquid ? WATER_FRICTION : 0;
    if (body->grounded) {
        friction = body_ground_layers(body, map) & TILE_SLIPPERY ? ICE_FRICTION : GROUND_FRICTION;
    }
    body->vx = (int16_t)int_approach(body->vx, 0, friction);
}

static void bounce(Game *game, Thing *thing, const Body *before, unsigned hits) {
    Body *body = &thing->body;
    const bool off_wall = (hits & BODY_HIT_WALL) && int_abs(before->vx) >= BOUNCE_SPEED;
    const bool off_ground = (hits & BODY_HIT_GROUND) && before->vy >= BOUNCE_SPEED;
    if (off_wall) {
        body->vx = (int16_t)(-before->vx / 4);
    }
    if (off_ground) {
        body_launch(body, body->vx / 2, -before->vy / 3);
        body->grounded = false;
    }
    if (off_wall || off_ground) {
        events_add(&game->events, EVENT_BOUNCE, thing->kind, body->x, body->y);
    }
}

// Returns true if the thing hurt something, and so has lost its speed.
static bool strike(Game *game, Thing *thing, const Body *before) {
    const Blow blow = {.damage = thing_defs[thing->kind].damage,
                       .cause = CAUSE_THING + thing->kind,
                       .from_x = before->x - 4 * before->vx,
                       .force = FIXED(3),
                       .stun_ticks = 30};
    const unsigned thrower = thing->grace_ticks > 0 ? 1U << (thing->thrower - 1) : 0;
    if (!harm_area(game, body_box(&thing->body), blow, thing, thrower)) {
        return false;
    }
    body_launch(&thing->body, -before->vx / 4, -FIXED(1));
    return true;
}

// Returns false if the thing did not survive.
static bool move(Game *game, Thing *thing) {
    Body *body = &thing->body;
    const Terrain *terrain = &game->terrain;
    const TileMap *map = &terrain->map;
    const unsigned liquid =
        tilemap_layers_at_point(map, body->x, body_middle_y(body)) & TILE_LIQUID;
    if ((liquid & TILE_LAVA) || (terrain->lift_count > 0 && body_meet_lifts(body, terrain))) {
        return false;
    }
    apply_forces(thing, map, liquid);
    const Body before = *body;
    body->dropping = thing_has(thing, TRAIT_FLIES);
    const unsigned hits = body_move(body, terrain);
    if (!liquid && before.vy > BOUNCE_SPEED &&
        (tilemap_layers_at_point(map, body->x, body_middle_y(body)) & TILE_LIQUID)) {
        events_add(&game->events, EVENT_SPLASH, 0, body->x, body_box(body).top);
    }
    if (thing_has(thing, TRAIT_CREATURE)) {
        return before.grounded || thing_has(thing, TRAIT_FLIES) ||
               !body_fell_on_spikes(body, map, before.y);
    }
    bounce(game, thing, &before, hits);
    const bool fast = speed_of(&before) >= MISSILE_SPEED;
    const bool struck = fast && thing_has(thing, TRAIT_MISSILE) && strike(game, thing, &before);
    // What lies on a lift has to be carried along every tick.
    thing->resting = body->grounded && body->vx == 0 &&
                     (terrain->lift_count == 0 || (body_ground_layers(body, map) & TILE_SUPPORT));
    game->things_flying |= speed_of(body) > 0 && thing->kind != THING_DART;
    return !(fast && thing_has(thing, TRAIT_FRAGILE) && (hits || struck));
}

void motion_step(Game *game) {
    game->things_flew = game->things_flying;
    game->things_flying = false;
    const uint32_t turn = game->floor_ticks % REST_CHECK_TICKS;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        const ThingDef *def = &thing_defs[thing->kind];
        // Resting things take turns to notice that the ground has gone.
        const bool asleep = thing->resting && (uint32_t)i % REST_CHECK_TICKS != turn;
        if (thing->kind == THING_NONE || (asleep && !def->think && !thing->flash_ticks)) {
            continue;
        }
        count_down(&thing->flash_ticks);
        count_down(&thing->grace_ticks);
        const ThingId id = things_id(&game->things, thing);
        if (def->think) {
            def->think(game, thing);
        }
        if (!things_find(&game->things, id) || thing->holder || (asleep && thing->resting)) {
            continue;
        }
        if (!(def->traits & TRAIT_FIXED) && !move(game, thing)) {
            harm_destroy(game, thing);
        } else if (!wake_has_point(game, thing->body.x, thing->body.y)) {
            wake_put_to_sleep(game, thing);
        }
    }
}
