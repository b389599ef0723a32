#include "content/npcs/station.h"
#include "engine/hash.h"

// The press has a favourite, which the seed fixes, and goes on to the next that the player lacks.
static bool on_touch(Game *game, Thing *press, Player *player) {
    if (!station_serves(game, press, player)) {
        return true;
    }
    const int favourite =
        (int)(hash_mix(game->plan.seed, (uint32_t)press->body.x) % (uint32_t)worn_count);
    for (int i = 0; i < worn_count; i++) {
        const ThingKind kind = worn_kind_at((favourite + i) % worn_count);
        if (!worn_has(player, kind) && !kind_rules(kind).on_touch) {
            worn_put_on(player, kind);
            break;
        }
    }
    return true;
}

DEFINE_KIND(GEAR_PRESS) = {
    .text = {.name = "GEAR PRESS",
             .entry = "PRESS {UP} FOR A PIECE OF GEAR THAT YOU LACK. ONE EACH."},
    .rules = {.size_px = {14, 16}, .worth = 8000, .traits = TRAIT_FIXED, .on_touch = on_touch},
    .look =
        {.sprite = SPRITE_STATIONS, .frame = 2, .poses = {2}, .frame_ticks = 30, .light_px = 52},
};
