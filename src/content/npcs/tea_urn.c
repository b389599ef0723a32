#include "content/npcs/station.h"
#include "game/sim/player/touch.h"

#define TEA_HEALTH 2

static bool on_touch(Game *game, Thing *urn, Player *player) {
    if (station_serves(game, urn, player)) {
        touch_supply(&player->health, TEA_HEALTH);
    }
    return true;
}

DEFINE_KIND(TEA_URN) = {
    .text = {.name = "TEA URN", .entry = "PRESS {UP} FOR TWO HEALTH. ONE CUP EACH."},
    .rules = {.size_px = {14, 16}, .worth = 8000, .traits = TRAIT_FIXED, .on_touch = on_touch},
    .look = {.sprite = SPRITE_STATIONS, .poses = {2}, .frame_ticks = 20, .light_px = 52},
};
