// The tools that leave the hand: the sickle, the yonder stone and the powder mouse.
#include "content/define.h"
#include "content/kinds/basics.h"
#include "content/kinds/gear.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"

#define SICKLE_SPEED FIXED(5)
#define SICKLE_OUT_TICKS 18
#define SICKLE_BACK_TICKS 70 // after which it gives up, and falls
#define MOUSE_SPEED FIXED_RATIO(3, 2)
#define MOUSE_RUN_TICKS 250
#define MOUSE_FUSE_TICKS 60

// The throw goes ahead, but the tool knows that it was not merely put down.
static bool thrown_tool_on_use(Game *game, Thing *tool, Player *player) {
    (void)game, (void)player;
    tool->phase = TOOL_SENT;
    tool->timer = SICKLE_OUT_TICKS;
    tool->hits = 0;
    return false;
}

// Whoever sent a tool that is still on its errand. If there is nobody, the errand is over.
static Player *sender_of(Game *game, Thing *tool) {
    Player *sender = tool->thrower && !tool->holder ? &game->players[tool->thrower - 1] : NULL;
    if (!sender || sender->status != PLAYER_ALIVE) {
        tool->phase = TOOL_IDLE;
    }
    return tool->phase == TOOL_IDLE ? NULL : sender;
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
    Player *sender = sender_of(game, sickle);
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

static void blink_stone_think(Game *game, Thing *stone) {
    Player *sender = sender_of(game, stone);
    if (!sender || !(stone->hits & BODY_HIT_GROUND)) {
        return;
    }
    // The tile above whatever it has landed on, be that a ledge's lip, a slope or a deck.
    const int x =
        body_footing_column(&stone->body, &game->terrain.map, tile_containing(stone->body.x));
    const int y = tile_containing(stone->body.y) - 1;
    const Mover arrived = mover_standing(tile_middle(x), tile_start(y + 1));
    stone->phase = TOOL_IDLE;
    if (body_fits(body_box(&arrived.body), &game->terrain)) {
        explorer_event(game, sender, EVENT_VANISH);
        sender->warp_x = (uint16_t)x;
        sender->warp_y = (uint16_t)y;
        hands_catch(game, sender, stone);
    }
}

static bool mouse_on_use(Game *game, Thing *mouse, Player *player) {
    if (mouse->phase == TOOL_IDLE) {
        mouse->phase = TOOL_SENT;
        mouse->timer = MOUSE_RUN_TICKS;
    }
    mouse->hits = 0;
    mouse->memo[BOMB_LIGHTER] = mouse->holder;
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

DEFINE_KIND(SICKLE) = {
    .text = {.name = "HOMING SICKLE",
             .epitaph = "REAPED BY A SICKLE",
             .entry = "FLIES OUT AND BACK, AND BRINGS ANY TREASURE WITH IT."},
    .rules = {.size_px = {10, 10},
              .worth = 5000,
              .damage = 2,
              .traits = LOOSE,
              .think = sickle_think,
              .on_use = thrown_tool_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_TOOLS, .frame = 2, .poses = {1, 4}, .frame_ticks = 2},
};

DEFINE_KIND(BLINK_STONE) = {
    .text = {.name = "YONDER STONE", .entry = "THROW IT, AND BE WHERE IT LANDS."},
    .rules = {.size_px = {10, 10},
              .worth = 8000,
              .traits = TRAIT_CARRIED,
              .think = blink_stone_think,
              .on_use = thrown_tool_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 4},
    .look = {.sprite = SPRITE_TOOLS, .frame = 12, .light_px = 28},
};

DEFINE_KIND(POWDER_MOUSE) = {
    .text = {.name = "POWDER MOUSE",
             .entry = "WIND IT UP. IT RUNS TO A WALL, AND THEN THERE IS NO WALL."},
    .rules = {.size_px = {10, 10},
              .worth = 2000,
              .traits = TRAIT_CARRIED,
              .think = mouse_think,
              .on_use = mouse_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_TOOLS, .frame = 13, .poses = {1, 1}},
};
