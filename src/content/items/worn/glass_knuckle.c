// The knuckle doubles the whip, and adds a heart to every wound but those of falls, fire and
// blasts.
#include "content/items/opt_in.h"

static void deepen(Game *game, Player *player, Blow *blow) {
    (void)game, (void)player;
    if (!blow->pierces && blow->damage < DAMAGE_BLAST) {
        blow->damage++;
    }
}

DEFINE_KIND(GLASS_KNUCKLE) = {
    .text = {.name = "GLASS KNUCKLE",
             .entry =
                 "YOUR WHIP HITS DOUBLE, BUT BITES AND SHOTS COST A HEART MORE. {UP} TO WEAR."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = WORN, .on_touch = opt_in_on_touch},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 1},
};

DEFINE_WORN(GLASS_KNUCKLE) = {
    .kind = THING_GLASS_KNUCKLE, .on_wound = deepen, .perks = PERK(HEAVY_WHIP)};
