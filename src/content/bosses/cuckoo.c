// The Cuckoo is an overgrown chick, and open only when it chokes on what it has sucked in. To shove
// its victim out of the nest it first rakes the floor, and the holes are the place to hide.
#include "content/bosses/cuckoo.h"
#include "game/sim/floor/dig.h"

#define POSE_GAPING (LOOK_DEAD + 1)
#define SHOVE_SPEED FIXED_RATIO(7, 2)
#define SHOVE_TICKS 60
#define TURN_TICKS 40
#define RAKE_TILES 15 // as far as a shove goes

// A furrow runs ahead of it, a tile a tick, and takes the weak tiles.
static void rake(Game *game, const Thing *cuckoo, int tick) {
    if (tick <= RAKE_TILES) {
        dig_stage(game, tile_containing(cuckoo->body.x) + cuckoo->facing * tick);
    }
}

// In the last stage it turns, and comes back.
static void shove(Game *game, Thing *cuckoo) {
    const int since_first = cuckoo->timer - SHOVE_TICKS;
    const bool returns = game->arena.stage == BOSS_STAGES - 1;
    const bool turning = since_first >= 0 && since_first < TURN_TICKS;
    if (since_first >= (returns ? TURN_TICKS + SHOVE_TICKS : 0)) {
        boss_end_move(game, cuckoo);
    } else if (turning) {
        if (since_first == 0) {
            cuckoo->facing = (int8_t)-cuckoo->facing;
            ai_event(game, cuckoo, EVENT_GROWL);
        }
        cuckoo->body.vx = 0;
        rake(game, cuckoo, since_first);
    } else {
        cuckoo->body.vx = (int16_t)(cuckoo->facing * SHOVE_SPEED);
        if (cuckoo->timer % 12 == 1) {
            ai_event(game, cuckoo, EVENT_THUD);
        }
    }
}

static void think(Game *game, Thing *cuckoo) {
    BossMove moves[BOSS_STAGES] = {
        [CUCKOO_GAPE] = {.attack = cuckoo_gape,
                         .gap_px = 80,
                         .warn_event = EVENT_CHIRP,
                         .warn_ticks = 36},
        [CUCKOO_SHOVE] = {.attack = shove,
                          .gap_px = 100,
                          .warn_event = EVENT_GROWL,
                          .warn_ticks = 44},
    };
    if (boss_plan_of(cuckoo)->move == CUCKOO_MIMIC) {
        moves[CUCKOO_MIMIC] = cuckoo_mimicry(game, cuckoo);
    }
    boss_think(game, cuckoo, moves);
    if (cuckoo_is(cuckoo, BOSS_ATTACKING, CUCKOO_GAPE)) {
        cuckoo->pose = POSE_GAPING;
    } else if (cuckoo_is(cuckoo, BOSS_WARNING, CUCKOO_SHOVE)) {
        cuckoo->pose = BOSS_ATTACKING; // it runs on the spot
        rake(game, cuckoo, cuckoo->timer);
    } else if (cuckoo->body.y < ARENA_FLOOR_Y && cuckoo->phase != BOSS_DYING) {
        cuckoo->pose = LOOK_MOVING; // it flaps
    }
}

// A hit ends a gape or a shove, or either could take the rest of a player's hearts.
static bool touch(Game *game, Thing *cuckoo, Player *player) {
    const uint8_t health = player->health;
    const bool handled = boss_touch(game, cuckoo, player);
    if (player->health != health && boss_plan_of(cuckoo)->move != CUCKOO_MIMIC) {
        boss_end_move(game, cuckoo);
    }
    return handled;
}

DEFINE_KIND(CUCKOO) = {
    .text = {.name = "THE CUCKOO",
             .epitaph = "EVICTED BY THE CUCKOO",
             .entry = "IT SWALLOWS WHATEVER COMES FIRST. WHIP THE GRUBS, AND LET THE BAD EGG BY."},
    .rules = {.size_px = {32, 36},
              .health = 54,
              .damage = 2,
              .traits = BOSS_TRAITS | TRAIT_SHOUTS,
              .think = think,
              .on_blow = boss_take_blow,
              .on_touch = touch},
    .look = {.sprite = SPRITE_CUCKOO,
             .more_sprite = SPRITE_CUCKOO_MORE,
             .poses = {2, 1, 2, 2, 2, 1, 1, 2},
             .frame_ticks = 6,
             .light_px = 72},
    .shout = {.words = "FEED ME!", .pose = POSE_GAPING, .height_px = 52, .angry = true},
};
