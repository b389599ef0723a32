// Stations serve each player once.
#include "core/hash.h"
#include "sim/explorer.h"
#include "sim/items/worn.h"
#include "sim/kinds/folk.h"
#include "sim/senses.h"
#include "sim/touch.h"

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
        senses_event(game, station, EVENT_CHIME);
        if (station->kind == THING_TEA_URN) {
            touch_supply(&player->health, TEA_HEALTH);
        } else {
            press_gear(game, station, player);
        }
    }
    return true;
}

const Reactions station_reactions = {.on_touch = station_on_touch};
