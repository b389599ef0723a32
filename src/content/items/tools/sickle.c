#include "content/define.h"
#include "content/items/tools/tool.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"

#define SICKLE_SPEED FIXED(5)
#define SICKLE_OUT_TICKS 18
#define SICKLE_BACK_TICKS 70 // after which it gives up, and falls

static bool sickle_on_use(Game *game, Thing *sickle, Player *player) {
    sickle->timer = SICKLE_OUT_TICKS;
    return tool_send(game, sickle, player);
}

static void reap(Game *game, const Thing *sickle, Player *sender) {
    const Box blade = box_grown(body_box(&sickle->body), FIXED(3), FIXED(5));
    EACH_THING_IN (thing, &game->things, blade) {
        if (thing_is_treasure(thing)) {
            touch_collect(game, sender, thing);
        }
    }
}

static void sickle_think(Game *game, Thing *sickle) {
    Player *sender = tool_sender(game, sickle);
    sickle->pose = sender != NULL;
    if (!sender) {
        return;
    }
    Body *body = &sickle->body;
    const Body *home = &sender->mover.body;
    const bool due = count_down(&sickle->timer);
    sickle->grace_ticks = 2;
    reap(game, sickle, sender);
    if (sickle->phase == TOOL_SENT) {
        body_launch(body, sickle->facing * SICKLE_SPEED, -BODY_GRAVITY);
        if (due || (sickle->hits & BODY_HIT_WALL)) {
            sickle->phase = TOOL_RETURNING;
            sickle->timer = SICKLE_BACK_TICKS;
        }
    } else if (due || box_overlaps(body_box(body), body_box(home))) {
        sickle->phase = TOOL_IDLE;
        body_launch(body, 0, 0);
        if (!due) {
            hands_catch(game, sender, sickle);
        }
    } else {
        body_launch(body, int_clamp(home->x - body->x, -SICKLE_SPEED, SICKLE_SPEED),
                    int_clamp(home->y - FIXED(3) - body->y, -SICKLE_SPEED, SICKLE_SPEED) -
                        BODY_GRAVITY);
    }
}

DEFINE_KIND(SICKLE) = {
    .text = {.name = "HOMING SICKLE",
             .epitaph = "REAPED BY A SICKLE",
             .entry = "FLIES OUT AND BACK, AND BRINGS ANY TREASURE WITH IT."},
    .rules = {.size_px = {10, 10},
              .worth = 5000,
              .damage = 2,
              .traits = LOOSE,
              .think = sickle_think,
              .on_use = sickle_on_use},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 2, .poses = {1, 4}, .frame_ticks = 2},
};
