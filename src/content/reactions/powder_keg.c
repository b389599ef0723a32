// A powder keg is a bomb that waits to be lit, by fire or a hard blow, and that leaves fire behind.
// A whip only rolls it along.
#include "content/items/bomb.h"
#include "content/reactions/fire.h"
#include "game/sim/things/ai_senses.h"

#define FUSE_TICKS 90
#define BLASTED_FUSE_TICKS 24
#define HARD_BLOW_DAMAGE 2
#define FIRE_REACH (3 * TILE_SIZE)

enum { KEG_UNLIT, KEG_LIT };

static void light(Game *game, Thing *keg, Blame blame, int ticks) {
    if (keg->phase == KEG_LIT) {
        keg->timer = (uint8_t)int_min(keg->timer, ticks);
        return;
    }
    keg->phase = KEG_LIT;
    keg->timer = (uint8_t)ticks;
    keg->untouched = false;
    chain_pass(game, keg, blame);
    ai_event(game, keg, EVENT_HISS);
}

static void on_fire(Game *game, Thing *keg, Blame blame) {
    light(game, keg, blame, FUSE_TICKS);
}

static bool on_blow(Game *game, Thing *keg, Blow *blow) {
    if (blow->damage >= HARD_BLOW_DAMAGE || blow->cause == CAUSE_THING + THING_DART) {
        light(game, keg, harm_blame(blow), blow->pierces ? BLASTED_FUSE_TICKS : FUSE_TICKS);
    }
    keg->braced_ticks = blow->force > 0 ? STRUCK_TICKS : 0;
    blow->damage = 0;
    return true;
}

static void think(Game *game, Thing *keg) {
    if (keg->thrower && (keg->hits & BODY_HIT_WALL)) {
        light(game, keg, BLAME_NOBODY, FUSE_TICKS); // it has its thrower's blame already
    }
    const Box box = body_box(&keg->body);
    const Blame blame = harm_blow_of(keg).blame;
    if (keg->phase == KEG_LIT && bomb_burn(game, keg)) {
        fire_spread(game, box, box_grown(box, FIRE_REACH, FIRE_REACH), blame);
    }
}

// One that a player has had crushed goes off at once.
static void on_end(Game *game, const Thing *was) {
    Thing *bomb =
        was->blame ? things_add(&game->things, THING_BOMB, was->body.x, was->body.y) : NULL;
    if (bomb) {
        chain_blame(bomb, was->blame);
        bomb_burn(game, bomb);
    }
}

static bool stay_behind_if_lit(Game *game, Thing *keg, Player *player) {
    (void)game, (void)player;
    return keg->phase == KEG_LIT;
}

// It has health only so that blows find it.
DEFINE_KIND(POWDER_KEG) = {
    .text = {.name = "POWDER KEG",
             .epitaph = "BOWLED OVER BY A POWDER KEG",
             .entry = "LIT BY FIRE, A DART, A BLAST, OR A THROW AT A WALL. A WHIP ONLY ROLLS IT."},
    .rules = {.size_px = {12, 13},
              .health = 1,
              .damage = 1,
              .worth = 2000,
              .traits = LOOSE | TRAIT_FIREPROOF | TRAIT_RISKY,
              .think = think,
              .on_blow = on_blow,
              .on_fire = on_fire,
              .on_end = on_end,
              .on_exit = stay_behind_if_lit},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 12, .first_floor = 2},
    .look = {.sprite = SPRITE_POWDER_KEG, .poses = {1, 1}},
};
