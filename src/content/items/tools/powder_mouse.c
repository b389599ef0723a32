#include "content/define.h"
#include "content/items/bomb.h"
#include "content/items/tools/tool.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai_senses.h"

#define MOUSE_SPEED FIXED_RATIO(3, 2)
#define MOUSE_RUN_TICKS 250
#define MOUSE_FUSE_TICKS 60

static bool mouse_on_use(Game *game, Thing *mouse, Player *player) {
    if (mouse->phase == TOOL_IDLE) {
        mouse->phase = TOOL_SENT;
        mouse->timer = MOUSE_RUN_TICKS;
    }
    mouse->hits = 0;
    ai_event(game, mouse, EVENT_RATTLE);
    hands_let_go(game, player, 0, 0);
    return true;
}

// Once wound it is a bomb on wheels, and a wall cuts its fuse short.
static void mouse_think(Game *game, Thing *mouse) {
    if (mouse->phase == TOOL_IDLE) {
        return;
    }
    if (mouse->hits & BODY_HIT_WALL) {
        mouse->timer = (uint8_t)int_min(mouse->timer, MOUSE_FUSE_TICKS);
    }
    mouse->resting = false;
    mouse->body.vx = (int16_t)(mouse->facing * MOUSE_SPEED);
    bomb_burn(game, mouse);
}

static bool stay_behind_if_wound(Game *game, Thing *mouse, Player *player) {
    (void)game, (void)player;
    return mouse->phase != TOOL_IDLE;
}

DEFINE_KIND(POWDER_MOUSE) = {
    .text = {.name = "POWDER MOUSE",
             .entry = "WIND IT UP. IT RUNS TO A WALL, AND THEN THERE IS NO WALL."},
    .rules = {.size_px = {10, 10},
              .worth = 2000,
              .traits = TRAIT_CARRIED,
              .think = mouse_think,
              .on_use = mouse_on_use,
              .on_exit = stay_behind_if_wound},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_TOOLS, .frame = 13, .poses = {1, 1}},
};
