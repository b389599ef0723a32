#include "content/define.h"
#include "content/items/tools/tool.h"
#include "game/sim/things/ai_senses.h"

#define SPRING_SPEED FIXED_RATIO(17, 2)
#define SPRUNG_TICKS 12

static void bedspring_think(Game *game, Thing *spring) {
    (void)game;
    count_down(&spring->timer);
    spring->pose = spring->timer > 0;
}

static bool bedspring_on_touch(Game *game, Thing *spring, Player *player) {
    if (spring->body.grounded && tool_is_landed_on(player, spring)) {
        mover_bounce(&player->mover);
        player->mover.rising = false;
        player->mover.body.vy = -SPRING_SPEED;
        spring->timer = SPRUNG_TICKS;
        ai_event(game, spring, EVENT_SPRING);
    }
    return true;
}

DEFINE_KIND(BEDSPRING) = {
    .text = {.name = "BEDSPRING", .entry = "PUT IT DOWN AND LAND ON IT, TO GO SIX TILES UP."},
    .rules = {.size_px = {10, 10},
              .worth = 3000,
              .traits = TRAIT_CARRIED,
              .think = bedspring_think,
              .on_touch = bedspring_on_touch},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 15, .poses = {1, 1}},
};
