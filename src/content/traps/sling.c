// The sling shoots whatever lies in its pouch at the nearest player or creature. It starts with a
// stone, is harmless when empty, and can be loaded again with anything from a body to a bomb.
#include "content/define.h"
#include "content/items/junk.h"
#include "game/sim/things/trap.h"

#define NEAREST (TILE_SIZE + TILE_SIZE / 2) // it cannot aim at what is closer
#define RANGE_X (5 * TILE_SIZE)
#define RANGE_Y (2 * TILE_SIZE)
#define SHOT_SPEED FIXED(5)
#define GRACE_TICKS 8
#define LOOK_PERIOD_TICKS 8

typedef struct {
    Trap trap;
    bool has_had_stone;
} Sling;
KIND_STATE(Sling, sling_of);

static const AiCycle cycle = {
    .warn_ticks = 36,
    .strike_ticks = 10,
    .rest_ticks = 50,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_SPRING,
};

static Thing *find_load(Game *game, const Thing *sling) {
    EACH_THING_IN (thing, &game->things, body_box(&sling->body)) {
        if (thing_is_loose_junk(thing) && thing->body.grounded) {
            return thing;
        }
    }
    return NULL;
}

static const Body *nearer(const Game *game, const Thing *sling, const Body *best,
                          const Body *body) {
    const Fixed distance = int_abs(body->x - sling->body.x);
    const bool turns = (body->x - sling->body.x) * sling->facing < 0;
    const bool better = distance >= NEAREST && distance <= RANGE_X &&
                        int_abs(body->y - sling->body.y) <= RANGE_Y &&
                        (sling->phase == AI_IDLE || !turns) &&
                        (!best || distance < int_abs(best->x - sling->body.x));
    return better && ai_clear_line(game, &sling->body, body) ? body : best;
}

// Once it has begun to draw, it keeps to that side.
static const Body *find_target(Game *game, const Thing *sling) {
    const Body *best = NULL;
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            best = nearer(game, sling, best, &game->players[i].mover.body);
        }
    }
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&sling->body), RANGE_X, RANGE_Y)) {
        if (thing_is_creature(thing) && !thing->holder) {
            best = nearer(game, sling, best, &thing->body);
        }
    }
    return best;
}

// It shoots only in sight of a player. With its target gone, the shot goes the full range.
static void shoot(Game *game, const Thing *sling) {
    Thing *load = find_load(game, sling);
    if (!load || !ai_in_sight(game, sling)) {
        return;
    }
    const Body *target = find_target(game, sling);
    const Fixed dx = target ? target->x - load->body.x : sling->facing * RANGE_X;
    const Fixed dy = target ? body_middle_y(target) - load->body.y : 0;
    ai_leap(load, dx, dy, int_max(1, int_abs(dx) / SHOT_SPEED), SHOT_SPEED);
    load->link = things_id(&game->things, sling);
    load->grace_ticks = GRACE_TICKS;
    load->untouched = false;
    chain_pass(game, load, sling->blame);
}

// It waits until a player is near, and then no longer goes back to its slot, which would bring a
// second stone.
static void take_stone(Game *game, Thing *sling) {
    if (ai_nearest(game, sling, 3 * SIGHT_X, 3 * SIGHT_Y)) {
        sling_of(sling)->has_had_stone = true;
        sling->untouched = false;
        ai_spawn_here(game, sling, THING_ROCK);
    }
}

static void think(Game *game, Thing *sling) {
    if (!trap_run(game, sling, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER)) {
        return;
    }
    if (!sling_of(sling)->has_had_stone) {
        take_stone(game, sling);
    } else if (ai_just_began(sling, AI_STRIKE)) {
        shoot(game, sling);
    } else if (sling->phase == AI_IDLE && ai_is_due(game, sling, LOOK_PERIOD_TICKS) &&
               ai_in_sight(game, sling) && find_load(game, sling)) {
        const Body *target = find_target(game, sling);
        if (target) {
            ai_face(sling, target);
            ai_next_phase(game, sling, &cycle);
        }
    }
}

// The Nest has none: things drift there, so it would aim too high.
DEFINE_KIND(SLING) = {
    .text = {.name = "SLING",
             .entry = "SHOOTS WHAT IS IN ITS POUCH AT WHOEVER IS NEAREST. ROB IT, OR RELOAD IT."},
    .rules = {.size_px = {14, 12},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 7,
               .chapters = IN(GROTTOS) | IN(GLACIER) | IN(SINKHOLE)},
    .look = {.sprite = SPRITE_SLING, .poses = {1, 2, 0, 1}, .frame_ticks = 3},
};
