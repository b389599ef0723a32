// The watch hurries the floor's clock, and pays at the exit for the time that is left.
#include "content/items/opt_in.h"
#include "game/sim/floor/clock.h"
#include "game/sim/things/wares.h"

#define SECONDS_A_NUGGET 4

// The last half minute is left alone, so that no toll is skipped.
static void hurry(Game *game, Player *player) {
    (void)player;
    if (game->floor_ticks % 2 == 0 && game->clock.ticks_left > CLOCK_WARNING_TICKS + 1) {
        game->clock.ticks_left--;
    }
}

static void pay_for_time(Game *game, Player *player) {
    const uint32_t nuggets = game->clock.ticks_left / (SECONDS_A_NUGGET * TICKS_PER_SECOND);
    if (nuggets > 0) {
        player->gold += nuggets * treasure_value(game, THING_NUGGET);
        explorer_event(game, player, EVENT_CHIME);
    }
}

DEFINE_KIND(FAST_WATCH) = {
    .text = {.name = "FOREMAN'S WATCH",
             .entry = "THE CLOCK RUNS FAST, BUT THE EXIT PAYS FOR THE TIME LEFT. {UP} TO WEAR."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = WORN, .on_touch = opt_in_on_touch},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 6},
};

DEFINE_WORN(FAST_WATCH) = {.kind = THING_FAST_WATCH, .on_tick = hurry, .on_exit = pay_for_time};
