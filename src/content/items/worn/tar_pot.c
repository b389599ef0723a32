#include "content/define.h"
#include "content/items/bomb.h"

static void tar(Game *game, Player *player, Thing *thing) {
    (void)game, (void)player;
    if (thing->kind == THING_BOMB) {
        thing->phase = BOMB_TARRED;
    }
}

DEFINE_KIND(TAR_POT) = {
    .text = {.name = "TAR POT", .entry = "YOUR BOMBS STICK TO THE FIRST ROCK THAT THEY TOUCH."},
    .rules = {.size_px = {10, 10}, .worth = 3500, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 8, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_WORN, .frame = 12},
};

DEFINE_WORN(TAR_POT) = {.kind = THING_TAR_POT, .on_take_out = tar};
