// Stations serve each player once.
#include "content/define.h"
#include "content/kinds/npcs.h"
#include "engine/hash.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/ai_senses.h"

#define TEA_HEALTH 2

// The press has a favourite, which the seed fixes, and goes on to the next that the player lacks.
static void press_gear(Game *game, const Thing *press, Player *player) {
    const uint32_t first = hash_mix(game->plan.seed, (uint32_t)press->body.x) % WORN_COUNT;
    for (uint32_t i = 0; i < WORN_COUNT; i++) {
        const ThingKind kind = (ThingKind)(THING_FIRST_WORN + (first + i) % WORN_COUNT);
        if (!worn_has(player, kind)) {
            worn_put_on(player, kind);
            return;
        }
    }
}

static bool station_on_touch(Game *game, Thing *station, Player *player) {
    const unsigned bit = explorer_bit(game, player);
    if (station->phase & bit) {
        return true;
    }
    explorer_show(player, station->kind, GLANCE_TICKS);
    if (player->input & MOVE_UP) {
        station->phase |= (uint8_t)bit;
        station->untouched = false;
        ai_event(game, station, EVENT_CHIME);
        if (station->kind == THING_TEA_URN) {
            touch_supply(&player->health, TEA_HEALTH);
        } else {
            press_gear(game, station, player);
        }
    }
    return true;
}

// A station's `phase` has a bit for each player whom it has served.
DEFINE_KIND(TEA_URN) = {
    .text = {.name = "TEA URN", .entry = "PRESS {UP} FOR TWO HEALTH. ONE CUP EACH."},
    .rules = {.size_px = {14, 16},
              .worth = 8000,
              .traits = TRAIT_FIXED,
              .on_touch = station_on_touch},
    .look = {.sprite = SPRITE_STATIONS, .poses = {2}, .frame_ticks = 20, .light_px = 52},
};

DEFINE_KIND(GEAR_PRESS) = {
    .text = {.name = "GEAR PRESS",
             .entry = "PRESS {UP} FOR A PIECE OF GEAR THAT YOU LACK. ONE EACH."},
    .rules = {.size_px = {14, 16},
              .worth = 8000,
              .traits = TRAIT_FIXED,
              .on_touch = station_on_touch},
    .look =
        {.sprite = SPRITE_STATIONS, .frame = 2, .poses = {2}, .frame_ticks = 30, .light_px = 52},
};
