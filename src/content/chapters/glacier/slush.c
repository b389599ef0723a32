// The slush oozes after people, and bursts into two dollops when it is killed.
// If both are left alive they find each other, and it is whole again.
#include "content/define.h"
#include "engine/hash.h"
#include "game/sim/things/ai.h"

#define OOZE_SPEED FIXED_RATIO(3, 8)
#define FLOP_SPEED FIXED_RATIO(3, 2)
#define DAZE_TICKS 40
#define APART_TICKS 150
#define HOP_GAP_TICKS 32
#define HOP_SPEED FIXED_RATIO(5, 2)
#define HOP_DRIFT FIXED_RATIO(3, 4)

static const AiCycle cycle = {
    .warn_ticks = 30,
    .strike_ticks = 24, // it flops forward
    .rest_ticks = 50,
    .warn_event = EVENT_HISS,
};

// Two dollops know each other by when and where their slush burst. A `link` would not do, since
// sleep cuts it.
typedef struct {
    uint16_t tick;
    uint16_t place; // a hash
} Origin;
KIND_STATE(Origin, origin_of);

static void think(Game *game, Thing *slush) {
    ai_run(game, slush, &cycle);
    const Player *player = ai_spot(game, slush, 2, 1);
    if (player) {
        ai_warn(game, slush, &cycle, player);
    } else if (slush->phase == AI_IDLE) {
        ai_trail(game, slush, OOZE_SPEED);
    } else {
        ai_advance(game, slush, slush->phase == AI_STRIKE ? FLOP_SPEED : 0);
    }
}

static void split(Game *game, const Thing *slush) {
    const Origin origin = {.tick = (uint16_t)game->floor_ticks,
                           .place = (uint16_t)hash_place(0, slush->body.x, slush->body.y)};
    for (int way = -1; way <= 1; way += 2) {
        Thing *dollop = ai_spawn_here(game, slush, THING_DOLLOP);
        if (!dollop) {
            return;
        }
        thing_launch(dollop, way * FIXED_RATIO(3, 2), -FIXED(3));
        dollop->facing = (int8_t)way;
        dollop->stun_ticks = DAZE_TICKS;
        dollop->flash_ticks = DAZE_TICKS / 2;
        dollop->timer = APART_TICKS;
        *origin_of(dollop) = origin;
    }
}

static bool are_twins(const Thing *dollop, const Thing *other) {
    return other != dollop && other->kind == THING_DOLLOP &&
           origin_of(other)->tick == origin_of(dollop)->tick &&
           origin_of(other)->place == origin_of(dollop)->place;
}

// Returns true if it has met its twin, and both have gone into a new slush.
static bool rejoin(Game *game, Thing *dollop) {
    EACH_THING_IN (other, &game->things, body_box(&dollop->body)) {
        if (are_twins(dollop, other) && !other->holder &&
            ai_spawn_here(game, dollop, THING_SLUSH)) {
            ai_event(game, dollop, EVENT_SPRING);
            things_remove(&game->things, other);
            things_remove(&game->things, dollop);
            return true;
        }
    }
    return false;
}

// Its twin, if it is time to rejoin and that is awake. Otherwise a player in sight, or NULL.
static const Body *hop_target(Game *game, const Thing *dollop) {
    for (int i = 0; i < game->things.end && dollop->timer == 0; i++) {
        if (are_twins(dollop, &game->things.list[i])) {
            return &game->things.list[i].body;
        }
    }
    const Player *player = ai_see(game, dollop, 5, 2);
    return player ? &player->mover.body : NULL;
}

// `timer` counts down the time that the two must spend apart.
static void dollop_think(Game *game, Thing *dollop) {
    count_down(&dollop->timer);
    dollop->pose = dollop->body.grounded ? AI_IDLE : AI_STRIKE;
    if (!dollop->body.grounded || (dollop->timer == 0 && rejoin(game, dollop))) {
        return;
    }
    dollop->body.vx = 0;
    const Body *target = ai_is_due(game, dollop, HOP_GAP_TICKS) ? hop_target(game, dollop) : NULL;
    if (target) {
        ai_face(dollop, target);
        thing_launch(dollop, dollop->facing * HOP_DRIFT, -HOP_SPEED);
    }
}

DEFINE_KIND(SLUSH) = {
    .text = {.name = "SLUSH",
             .epitaph = "ENGULFED BY SLUSH",
             .entry = "BURSTS IN TWO. FINISH ONE HALF, OR THEY WILL MAKE IT UP."},
    .rules = {.size_px = {14, 11},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_NO_BODY,
              .think = think,
              .on_end = split},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 32, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_SLUSH, CREATURE_POSES, .frame_ticks = 14},
};

DEFINE_KIND(DOLLOP) = {
    .text = {.name = "DOLLOP", .epitaph = "CHILLED BY A DOLLOP OF SLUSH"},
    .rules = {.size_px = {8, 7},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_NO_BODY,
              .think = dollop_think},
    .look = {.sprite = SPRITE_DOLLOP, CREATURE_POSES},
};
