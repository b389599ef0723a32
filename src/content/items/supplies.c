#include "content/define.h"
#include "game/sim/player/touch.h"

#define BUNDLE 3

static void add_bombs(Game *game, const Thing *thing, Player *player) {
    (void)game, (void)thing;
    touch_supply(&player->bombs, BUNDLE);
}

static void add_ropes(Game *game, const Thing *thing, Player *player) {
    (void)game, (void)thing;
    touch_supply(&player->ropes, BUNDLE);
}

static void add_health(Game *game, const Thing *thing, Player *player) {
    (void)game, (void)thing;
    touch_supply(&player->health, 1);
}

DEFINE_KIND(BOMB_BAG) = {
    .text = {.name = "BOMB BAG", .entry = "THREE MORE BOMBS."},
    .rules = {.size_px = {10, 10},
              .worth = 2500,
              .traits = TRAIT_COLLECTED,
              .on_collect = add_bombs},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP, .weight = 200, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_BOMB_BAG},
    .sounds = {.collected = SOUND_SUPPLY},
};

DEFINE_KIND(ROPE_COIL) = {
    .text = {.name = "ROPE COIL", .entry = "THREE MORE ROPES."},
    .rules = {.size_px = {10, 10},
              .worth = 2000,
              .traits = TRAIT_COLLECTED,
              .on_collect = add_ropes},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP, .weight = 160, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_ROPE_COIL},
    .sounds = {.collected = SOUND_SUPPLY},
};

DEFINE_KIND(HEART) = {
    .text = {.name = "HEART", .entry = "ONE MORE MISTAKE THAT YOU CAN AFFORD."},
    .rules = {.size_px = {10, 10},
              .worth = 4000,
              .traits = TRAIT_COLLECTED,
              .on_collect = add_health},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP,
               .weight = 60,
               .job = JOB_HEALING,
               .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_HEART},
    .sounds = {.collected = SOUND_SUPPLY},
};
