// A dart trap fires once, at the first thing to cross its line.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define RANGE_TILES (SIGHT_X / TILE_SIZE)
#define GRAZE FIXED(2) // what comes no farther than this into its row is let by
#define DART_SPEED FIXED(6)
#define DART_HEIGHT FIXED(7) // over a crouch

// Its row of tiles, rock or not.
static Box line_of(const Thing *trap) {
    const Fixed near = trap->body.x - trap->facing * TILE_SIZE / 2;
    const Fixed far = near + trap->facing * tile_start(RANGE_TILES);
    return (Box){int_min(near, far), trap->body.y - TILE_SIZE + GRAZE, int_max(near, far),
                 trap->body.y - GRAZE};
}

static bool sees(const Game *game, const Thing *trap, const Body *body) {
    const int tiles = (tile_containing(body->x) - tile_containing(trap->body.x)) * trap->facing;
    // It looks no farther than the body, which is awake, so every tile between is resident.
    return tiles >= 0 && tiles < RANGE_TILES &&
           tiles < trap_clearance(game, trap, trap->facing, 0, tiles + 1);
}

// Out of sight only these count. Otherwise creatures would spring most traps before anyone came.
static bool was_disturbed(const Thing *thing) {
    return thing->thrower || thing->blame || !(thing->untouched || thing_has(thing, TRAIT_LIVING));
}

static bool is_tripped(Game *game, Thing *trap) {
    const Box line = line_of(trap);
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if (box_overlaps(line, body_box(body)) && trap_feels_player(&game->players[i]) &&
            sees(game, trap, body)) {
            return true;
        }
    }
    // Nothing falls through its line in under two ticks.
    const bool in_sight = ai_in_sight(game, trap);
    if (in_sight || ai_is_due(game, trap, 2)) {
        EACH_THING_IN (thing, &game->things, line) {
            if ((in_sight || was_disturbed(thing)) && trap_feels_thing(game, thing) &&
                sees(game, trap, &thing->body)) {
                chain_pass(game, trap, thing->blame);
                return true;
            }
        }
    }
    return false;
}

static void think(Game *game, Thing *trap) {
    trap->resting = true;
    if (!trap_is_held_up(game, trap, TRAP_ON_WALL)) {
        things_remove(&game->things, trap);
    } else if (is_tripped(game, trap)) {
        // The dart takes the trap's place, so that a full pool cannot stop it.
        const Thing was = *trap;
        things_remove(&game->things, trap);
        Thing *dart = things_add(&game->things, THING_DART, was.body.x, was.body.y - DART_HEIGHT);
        shot_begin_here(dart);
        chain_blame(dart, was.blame);
        dart->facing = was.facing;
        dart->timer = SHOT_TICKS;
        dart->body.vx = (int16_t)(was.facing * DART_SPEED);
        events_add(&game->events, EVENT_DART, 0, dart->body.x, dart->body.y);
    }
}

// It is unseen, and stands in front of a dart block for as long as that is loaded.
DEFINE_KIND(DART_TRAP) = {
    .text = {.name = "DART TRAP",
             .entry = "FIRES ONCE, AT ANYTHING THAT CROSSES ITS LINE. DUCK, OR THROW SOMETHING."},
    .rules = {.size_px = {10, 3}, .traits = TRAIT_FIXED | TRAIT_HOSTILE, .think = think},
    .spawns = {.where = SPAWN_ON_WALL, .weight = 60},
    .look = {.icon = SPRITE_DART_TRAP},
};

DEFINE_KIND(DART) = {
    .text = {.name = "DART", .epitaph = "SHOT BY A DART TRAP"},
    .rules = {.size_px = {10, 3}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_DART},
    .sounds = {.broken = SOUND_DART_SNAPS},
};
