#include "game/sim/things/motion.h"

#include "game/sim/feature.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/shot.h"
#include "game/sim/things/wake.h"

#define LONG_FALL_SPEED FIXED_RATIO(15, 2) // reached in a fall of SIGHT_Y
#define STRIKE_FORCE FIXED(3)
#define STRIKE_STUN_TICKS 30
#define BOUNCE_SPEED FIXED(2)
#define SINK_SPEED FIXED(1)
#define GROUND_FRICTION 48
#define ICE_FRICTION 4
#define WATER_FRICTION 32
#define REST_CHECK_TICKS 8

static Fixed speed_of(const Body *body) {
    return int_max(int_abs(body->vx), int_abs(body->vy));
}

// A stunned creature is as limp as a stone, and can be used as one.
static unsigned traits_now(const Thing *thing) {
    const unsigned traits = kind_traits(thing->kind);
    const unsigned lost = TRAIT_LIVING | TRAIT_FLIES | TRAIT_SWIMS;
    return thing->stun_ticks > 0 ? (traits & ~lost) | TRAIT_MISSILE | TRAIT_LIMP : traits;
}

static void apply_forces(Body *body, unsigned traits, const TileMap *map, unsigned liquid) {
    if ((traits & TRAIT_FLIES) || (liquid && (traits & TRAIT_SWIMS))) {
        return;
    }
    body->vy = (int16_t)int_min(body->vy + BODY_GRAVITY, liquid ? SINK_SPEED : BODY_FALL_SPEED);
    if (traits & TRAIT_LIVING) {
        return;
    }
    Fixed friction = liquid ? WATER_FRICTION : 0;
    if (body->grounded) {
        friction = body_ground_layers(body, map) & TILE_SLIPPERY ? ICE_FRICTION : GROUND_FRICTION;
    }
    body->vx = (int16_t)int_approach(body->vx, 0, friction);
}

static void bounce(Game *game, Thing *thing, const Body *before) {
    Body *body = &thing->body;
    const bool off_wall = (thing->hits & BODY_HIT_WALL) && int_abs(before->vx) >= BOUNCE_SPEED;
    const bool off_ground = (thing->hits & BODY_HIT_GROUND) && before->vy >= BOUNCE_SPEED;
    if (off_wall) {
        body->vx = (int16_t)(-before->vx / 4);
    }
    if (off_ground) {
        thing_launch(thing, body->vx / 2, -before->vy / 3);
    }
    if (off_wall || off_ground) {
        events_add(&game->events, EVENT_BOUNCE, thing->kind, body->x, body->y);
    }
}

// A bit for each player whom a missile passes by: its thrower at first, anyone for whom it
// comes from out of sight, and anyone on whom it merely drops, if it is limp.
static unsigned players_spared(const Game *game, const Thing *thing, const Body *before) {
    unsigned spared = thing->grace_ticks > 0 && thing->thrower ? 1U << (thing->thrower - 1) : 0;
    if (!thing_has(thing, TRAIT_SHOT)) {
        const bool drops = (traits_now(thing) & TRAIT_LIMP) && !thing->thrower &&
                           int_abs(before->vx) < MISSILE_SPEED;
        return drops || before->vy >= LONG_FALL_SPEED ? ALL_PLAYERS : spared;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        spared |= (unsigned)!shot_began_in_sight_of(thing, &game->players[i].mover.body) << i;
    }
    return spared;
}

// Returns true if the thing hurt something, and so has lost its speed.
static bool strike(Game *game, Thing *thing, const Body *before) {
    Blow blow = harm_blow_of(thing);
    if (thing->stun_ticks > 0) {
        blow.damage = 1;
    }
    blow.from_x = before->x - 4 * before->vx; // well behind, so that what it hits goes its way
    blow.force = STRIKE_FORCE;
    blow.stun_ticks = STRIKE_STUN_TICKS;
    blow.player = thing->thrower;
    if (!harm_area(game, body_box(&thing->body), blow, thing,
                   players_spared(game, thing, before))) {
        return false;
    }
    body_launch(&thing->body, -before->vx / 4, -FIXED(1));
    return true;
}

static void drift(Body *body, const TileMap *map) {
    const Fixed half_width = FIXED(body->half_width_px);
    body->x = int_clamp(body->x + body->vx, half_width, tile_start(map->width) - half_width);
    body->y = int_clamp(body->y + body->vy, FIXED(body->height_px), tile_start(map->height));
}

static unsigned liquid_at(const TileMap *map, const Body *body) {
    return tilemap_layers_at_point(map, body->x, body_middle_y(body)) & TILE_LIQUID;
}

// What is not alive bounces, strikes and comes to rest. Returns false if it broke.
static bool tumble(Game *game, Thing *thing, unsigned traits, const Body *before) {
    Body *body = &thing->body;
    bounce(game, thing, before);
    const bool fast = (traits & TRAIT_SHOT) || speed_of(before) >= MISSILE_SPEED;
    const bool struck = fast && (traits & TRAIT_MISSILE) && strike(game, thing, before);
    CHECK(thing->kind != THING_NONE); // no `on_blow` or `on_end` removes what dealt the blow
    thing->resting =
        body->grounded && body->vx == 0 && thing->stun_ticks == 0 && ai_on_firm_ground(game, thing);
    const bool spent = (traits & TRAIT_SHOT) && shot_is_spent(thing);
    return !spent && !(fast && (traits & TRAIT_FRAGILE) && (thing->hits || struck));
}

// True if moving it would change nothing.
static bool lies_still(const Thing *thing, const TileMap *map) {
    const Body *body = &thing->body;
    return thing->resting && body->grounded && !(body->vx | body->vy) && body->y % TILE_SIZE == 0 &&
           (body_ground_layers(body, map) & (TILE_SOLID | TILE_ONE_WAY));
}

// Returns false if the thing did not survive.
static bool move(Game *game, Thing *thing) {
    Body *body = &thing->body;
    const Terrain *terrain = &game->terrain;
    const TileMap *map = &terrain->map;
    const unsigned traits = traits_now(thing);
    if (traits & TRAIT_PHASES) {
        drift(body, map);
        return true;
    }
    const unsigned liquid = liquid_at(map, body);
    const unsigned deadly = traits & TRAIT_FIERY       ? TILE_WATER
                            : traits & TRAIT_FIREPROOF ? 0
                                                       : TILE_LAVA;
    body->dropping = traits & TRAIT_FLIES;
    if ((liquid & deadly) || (terrain->lift_count > 0 && body_meet_lifts(body, terrain))) {
        return false;
    }
    if (lies_still(thing, map)) {
        return true;
    }
    apply_forces(body, traits, map, liquid);
    const Body before = *body;
    thing->hits = (uint8_t)body_move(body, terrain);
    if (!liquid && before.vy > BOUNCE_SPEED && liquid_at(map, body)) {
        events_add(&game->events, EVENT_SPLASH, 0, body->x, body_box(body).top);
    }
    if (thing_has(thing, TRAIT_LIVING) && !before.grounded && !(traits & TRAIT_FLIES) &&
        body_fell_on_spikes(body, map, before.y)) {
        return false;
    }
    return (traits & TRAIT_LIVING) || tumble(game, thing, traits, &before);
}

static void run_timers(Thing *thing) {
    if (thing->flash_ticks | thing->braced_ticks | thing->grace_ticks | thing->steady_ticks |
        thing->blame_ticks) {
        count_down(&thing->flash_ticks);
        count_down(&thing->braced_ticks);
        count_down(&thing->grace_ticks);
        count_down(&thing->steady_ticks);
        if (count_down(&thing->blame_ticks)) {
            thing->blame = BLAME_NOBODY;
        }
    }
}

// Timers, fire and behaviour. Returns false if the thing has gone.
static bool live(Game *game, Thing *thing) {
    const KindCache *def = &kind_cache[thing->kind];
    const uint8_t generation = thing->generation;
    run_timers(thing);
    if (thing->burn_ticks > 0 && harm_burn(game, &thing->burn_ticks, &thing->body, thing->blame)) {
        harm_thing(game, thing, BLOW_OF_FIRE(CAUSE_FIRE));
    } else if ((def->traits & TRAIT_SHOT) && count_down(&thing->timer)) {
        things_remove(&game->things, thing);
    } else if (thing->stun_ticks > 0) {
        if (count_down(&thing->stun_ticks)) {
            thing->thrower = 0;
            thing->pose = 0;
            thing->steady_ticks = STEADY_TICKS;
        }
    } else if (def->think && !(game->enemies_frozen && (def->traits & TRAIT_HOSTILE))) {
        def->think(game, thing);
    }
    if (thing->resting) {
        thing->thrower = 0;
    }
    if (thing->for_sale) {
        EACH_FEATURE_HOOK (on_ware_tick) {
            on_ware_tick(game, thing);
        }
    }
    return thing->kind != THING_NONE && thing->generation == generation;
}

static bool has_changed_tile(const Body *body, Fixed old_x, Fixed old_y) {
    return tile_containing(body->x) != tile_containing(old_x) ||
           tile_containing(body->y - FIXED_EPSILON) != tile_containing(old_y - FIXED_EPSILON);
}

// A dozing thing does not move, unless its behaviour ends its rest.
static void step(Game *game, Thing *thing, bool dozing) {
    const Body *body = &thing->body;
    const Fixed old_x = body->x;
    const Fixed old_y = body->y;
    if (!live(game, thing) || (dozing && thing->resting)) {
        return;
    }
    const bool loose = !thing->holder && !thing_has(thing, TRAIT_FIXED | TRAIT_ANCHORED);
    if (loose && !move(game, thing)) {
        harm_destroy(game, thing);
    } else if (has_changed_tile(body, old_x, old_y) && wake_has_left(game, thing)) {
        wake_put_to_sleep(game, thing);
    } else if (body->x != old_x) {
        things_note_place(&game->things, thing);
    }
}

void motion_step(Game *game) {
    // Now and then, resting things are moved too, in case the ground has gone.
    const bool stirring = game->floor_ticks % REST_CHECK_TICKS == 0;
    if (stirring) {
        things_index(&game->things);
        things_drop_stale_links(&game->things);
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        const bool dozing = thing->resting && !stirring;
        const bool inert =
            dozing && !kind_cache[thing->kind].think &&
            !(thing->flash_ticks | thing->braced_ticks | thing->burn_ticks | thing->blame_ticks);
        if (!inert && thing->kind != THING_NONE) {
            step(game, thing, dozing);
        }
    }
}
