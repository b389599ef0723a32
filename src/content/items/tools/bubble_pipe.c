#include "content/define.h"
#include "content/items/tools/tool.h"
#include "game/sim/things/shot.h"

#define BLOW_TICKS 45
#define BUBBLE_SPEED FIXED(3)
#define BUBBLE_DRAG 24
#define BUBBLE_RISE_SPEED FIXED_RATIO(1, 8)
#define BUBBLE_TICKS 240
#define DAZE_TICKS 80

static bool pipe_on_use(Game *game, Thing *pipe, Player *player) {
    if (shot_fire(game, pipe, THING_SOAP_BUBBLE, player->mover.facing * BUBBLE_SPEED, 0,
                  BUBBLE_TICKS)) {
        player->tool_ticks = BLOW_TICKS;
        ai_event(game, pipe, EVENT_SPIT);
    }
    return true;
}

static void pop(Game *game, Thing *bubble) {
    ai_event(game, bubble, EVENT_SPLASH);
    things_remove(&game->things, bubble);
}

static void soap_bubble_think(Game *game, Thing *bubble) {
    Body *body = &bubble->body;
    body_launch(body, int_approach(body->vx, 0, BUBBLE_DRAG), -BUBBLE_RISE_SPEED);
    EACH_THING_IN (thing, &game->things, body_box(body)) {
        if (thing_is_creature(thing)) {
            harm_thing(game, thing,
                       (Blow){.from_x = body->x, .force = FIXED(1), .stun_ticks = DAZE_TICKS});
            pop(game, bubble);
            return;
        }
    }
    if (count_down(&bubble->timer)) {
        pop(game, bubble);
    }
}

static bool soap_bubble_on_touch(Game *game, Thing *bubble, Player *player) {
    if (tool_is_landed_on(player, bubble)) {
        if (worn_spend_tool_lift(player)) {
            mover_bounce(&player->mover);
        }
        pop(game, bubble);
    }
    return true;
}

DEFINE_KIND(BUBBLE_PIPE) = {
    .text = {.name = "BUBBLE PIPE", .entry = "ITS BUBBLES DAZE CREATURES, AND WILL BEAR ONE JUMP."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = TRAIT_CARRIED, .on_use = pipe_on_use},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 11},
};

DEFINE_KIND(SOAP_BUBBLE) = {
    .text = {.name = "BUBBLE"},
    .rules = {.size_px = {12, 10},
              .traits = TRAIT_FLIES | TRAIT_FLEETING,
              .think = soap_bubble_think,
              .on_touch = soap_bubble_on_touch},
    .look = {.sprite = SPRITE_TOOLS, .frame = 17, .poses = {2}},
};
