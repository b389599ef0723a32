// The fuses that the wearer has lit stop short while they hold the bomb button, and otherwise
// hurry.
#include "content/items/opt_in.h"

#define PERIOD_TICKS 4
#define WAITING_TICKS 11   // at the start of a flash, so that a fuse that waits is silent
#define UNHURRIED_TICKS 28 // the end of a fuse is a warning, and keeps its length

static bool has_lit_fuse(const Thing *thing) {
    return thing->timer > 0 && (thing->kind == THING_BOMB || thing->kind == THING_POWDER_KEG ||
                                thing->kind == THING_POWDER_MOUSE);
}

static void tend_fuses(Game *game, Player *player) {
    if (game->floor_ticks % PERIOD_TICKS != 0) {
        return;
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (!has_lit_fuse(thing) || blame_player(thing->blame) != explorer_number(game, player)) {
            continue;
        }
        if (thing->timer > UNHURRIED_TICKS) {
            thing->timer -= PERIOD_TICKS;
        } else if (player->input & INPUT_BOMB) {
            thing->timer = (uint8_t)int_max(thing->timer, WAITING_TICKS);
        }
    }
}

DEFINE_KIND(SLOW_MATCH) = {
    .text = {.name = "SLOW MATCH",
             .entry = "YOUR FUSES ARE SHORT, BUT WAIT WHILE YOU HOLD {BOMB}. {UP} TO WEAR."},
    .rules = {.size_px = {10, 10}, .worth = 3500, .traits = WORN, .on_touch = opt_in_on_touch},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 4},
};

DEFINE_WORN(SLOW_MATCH) = {.kind = THING_SLOW_MATCH, .on_tick = tend_fuses};
