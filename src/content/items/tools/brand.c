#include "content/define.h"
#include "content/items/tools/tool.h"

#define BRAND_STUN_TICKS 10
#define SCORCH_PERIOD_TICKS 8

static bool brand_on_use(Game *game, Thing *brand, Player *player) {
    tool_swing(game, brand, player, BRAND_STUN_TICKS, true);
    return true;
}

static void brand_think(Game *game, Thing *brand) {
    if (!brand->holder && !brand->for_sale && game->floor_ticks % SCORCH_PERIOD_TICKS == 0) {
        harm_area(game, box_grown(body_box(&brand->body), 0, FIXED(1)),
                  (Blow){.cause = CAUSE_FIRE, .ignites = true, .blame = brand->blame}, brand,
                  ALL_PLAYERS);
    }
}

DEFINE_KIND(BRAND) = {
    .text = {.name = "PITCH BRAND",
             .epitaph = "BRANDED",
             .entry = "BURNS WHAT IT STRIKES, AND ANY CREATURE THAT TREADS ON IT."},
    .rules = {.size_px = {10, 10},
              .worth = 2000,
              .damage = 1,
              .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = brand_think,
              .on_use = brand_on_use},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_TOOLS, .frame = 9, .poses = {2}, .light_px = 96},
};
