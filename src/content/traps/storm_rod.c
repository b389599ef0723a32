// The storm rod charges by the clock, and throws a bolt at whatever is nearest. The bolt jumps on
// from body to body, twice as far to anything wet, until it is earthed by a stone.
#include "content/define.h"
#include "content/items/junk.h"
#include "game/sim/things/trap.h"

#define REACH FIXED(40)
#define MOST_JUMPS 4
#define THING_DAMAGE 2 // which lights a keg
#define STUN_TICKS 16
#define SPARK_SPACING FIXED(7)
#define SPARK_TICKS 10

static const AiCycle cycle = {
    .idle_ticks = 80,
    .warn_ticks = 48,
    .strike_ticks = SPARK_TICKS,
    .rest_ticks = 40,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_ZAP,
};

// Where a jump ends: one of the two, or neither.
typedef struct {
    Player *player;
    Thing *thing;
    const Body *body;
    Fixed distance;
} Mark;

typedef struct {
    Body at;
    const Body *struck[MOST_JUMPS]; // only compared, since what was struck may have gone
    int jumps;
} Bolt;

static void consider(const Game *game, const Bolt *bolt, Mark mark, Mark *best) {
    const Body *body = mark.body;
    for (int i = 0; i < bolt->jumps; i++) {
        if (bolt->struck[i] == body) {
            return;
        }
    }
    mark.distance = int_max(int_abs(body->x - bolt->at.x), int_abs(body->y - bolt->at.y));
    if (mark.distance > 2 * REACH) {
        return;
    }
    if (tilemap_layers_at_point(&game->terrain.map, body->x, body->y - FIXED(1)) & TILE_WATER) {
        mark.distance /= 2;
    }
    if (mark.distance < best->distance && ai_clear_line(game, &bolt->at, body)) {
        *best = mark;
    }
}

// It spares a player who cannot see the rod.
static Mark find_mark(Game *game, const Thing *rod, const Bolt *bolt) {
    Mark best = {.distance = REACH};
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        if (player->status == PLAYER_ALIVE && int_abs(body->x - rod->body.x) <= SIGHT_X &&
            int_abs(body->y - rod->body.y) <= SIGHT_Y) {
            consider(game, bolt, (Mark){.player = player, .body = body}, &best);
        }
    }
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&bolt->at), 2 * REACH, 2 * REACH)) {
        const bool conducts = thing_is_creature(thing) || thing_is_loose_junk(thing);
        // What has just been struck may have left a body in its place.
        if (conducts && !thing->holder && thing->flash_ticks == 0) {
            consider(game, bolt, (Mark){.thing = thing, .body = &thing->body}, &best);
        }
    }
    return best;
}

static void draw_sparks(Game *game, const Body *from, const Body *to) {
    const Fixed dx = to->x - from->x;
    const Fixed dy = body_middle_y(to) - body_middle_y(from);
    const int count = 1 + int_max(int_abs(dx), int_abs(dy)) / SPARK_SPACING;
    for (int i = 1; i <= count && game->things.count < MAX_THINGS - THINGS_RESERVED; i++) {
        things_add(&game->things, THING_ROD_SPARK, from->x + dx * i / count,
                   body_middle_y(from) + dy * i / count + FIXED(i % 2 * 3))
            ->timer = SPARK_TICKS;
    }
}

static void discharge(Game *game, const Thing *rod) {
    Bolt bolt = {.at = rod->body};
    Blow blow = harm_blow_of(rod);
    blow.force = 0;
    blow.stun_ticks = STUN_TICKS;
    while (bolt.jumps < MOST_JUMPS) {
        const Mark mark = find_mark(game, rod, &bolt);
        if (!mark.body) {
            return;
        }
        draw_sparks(game, &bolt.at, mark.body);
        bolt.at = *mark.body;
        bolt.struck[bolt.jumps++] = mark.body;
        if (mark.player) {
            harm_player(game, mark.player, blow);
        } else if (mark.thing->kind == THING_ROCK) {
            return;
        } else {
            Blow harder = blow;
            harder.damage = THING_DAMAGE;
            harm_thing(game, mark.thing, harder);
        }
    }
}

static void think(Game *game, Thing *rod) {
    if (trap_run(game, rod, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER) &&
        ai_just_began(rod, AI_STRIKE)) {
        discharge(game, rod);
    }
}

DEFINE_KIND(STORM_ROD) = {
    .text = {.name = "STORM ROD",
             .epitaph = "EARTHED A STORM ROD",
             .entry = "STRIKES WHAT IS NEAREST, AND JUMPS ON FROM THERE. A STONE EARTHS IT."},
    .rules = {.size_px = {8, 16},
              .health = 1,
              .damage = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 6,
               .chapters = IN(GLACIER) | IN(FOUNDRY) | IN(NEST)},
    .look = {.sprite = SPRITE_STORM_ROD, .poses = {1, 2, 0, 1}, .frame_ticks = 3},
};

// It only shows where the bolt went.
DEFINE_KIND(ROD_SPARK) = {
    .text = {.name = "SPARK"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_SHOT | TRAIT_FIXED | TRAIT_FLEETING},
    .look = {.sprite = SPRITE_ROD_SPARK, .poses = {2}, .frame_ticks = 2},
};
