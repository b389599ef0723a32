#include "content/define.h"
#include "game/sim/things/shot.h"

#define RELOAD_TICKS 55
#define PELLET_SPEED FIXED(8)
#define PELLET_TICKS 14
#define RECOIL_SPEED FIXED(5)

// Pointed down, it lifts its holder about four tiles. Out of lifts, it only checks a fall.
static bool blunderbuss_on_use(Game *game, Thing *gun, Player *player) {
    Mover *mover = &player->mover;
    const bool downward = player->input & MOVE_UP;
    for (int i = -1; i <= 1; i++) {
        const Fixed spread = i * FIXED(1);
        shot_fire(game, gun, THING_PELLET, downward ? spread : mover->facing * PELLET_SPEED,
                  downward ? PELLET_SPEED : spread, PELLET_TICKS);
    }
    if (downward) {
        mover_knock(mover, mover->body.vx,
                    worn_spend_tool_lift(player) ? -RECOIL_SPEED * 4 / 3 : -FIXED(1));
    } else if (mover->mode != MOVER_HANGING && mover->mode != MOVER_CLIMBING) {
        mover_knock(mover, -mover->facing * RECOIL_SPEED / 2, -FIXED(1));
    }
    player->tool_ticks = RELOAD_TICKS;
    ai_event(game, gun, EVENT_GUNSHOT);
    return true;
}

DEFINE_KIND(BLUNDERBUSS) = {
    .text = {.name = "BLUNDERBUSS",
             .entry = "KICKS LIKE A MULE. WITH {UP} IT FIRES DOWN, AND YOU GO UP."},
    .rules = {.size_px = {10, 10},
              .worth = 12000,
              .traits = TRAIT_CARRIED,
              .on_use = blunderbuss_on_use},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_POWDER | TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 1},
};

DEFINE_KIND(PELLET) = {
    .text = {.name = "PELLET", .epitaph = "PEPPERED BY A BLUNDERBUSS"},
    .rules = {.size_px = {4, 4}, .damage = 3, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_PELLET},
};
