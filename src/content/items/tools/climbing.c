// The tools that get their holder somewhere: the grapnel, the bubble pipe and the bedspring.
#include "content/define.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/shot.h"
#include "game/sim/things/wake.h"

#define GRAPNEL_STEPS 14 // of half a tile
#define HAUL_SPEED FIXED(6)
#define HAUL_TICKS 24
#define HAUL_SLACK FIXED(14)
#define HAUL_HOP_SPEED FIXED(4)
#define BLOW_TICKS 45
#define BUBBLE_SPEED FIXED(3)
#define BUBBLE_DRAG 24
#define BUBBLE_RISE_SPEED FIXED_RATIO(1, 8)
#define BUBBLE_TICKS 240
#define DAZE_TICKS 80
#define SPRING_SPEED FIXED_RATIO(17, 2)
#define SPRUNG_TICKS 12

// Ahead; or with up, aloft; or with both, between the two.
static bool grapnel_on_use(Game *game, Thing *grapnel, Player *player) {
    const Body *body = &player->mover.body;
    const int dy = player->input & MOVE_UP ? -1 : 0;
    const int dx = dy == 0 || (player->input & (MOVE_LEFT | MOVE_RIGHT)) ? player->mover.facing : 0;
    for (int step = 1; step <= GRAPNEL_STEPS; step++) {
        const Fixed x = body->x + dx * step * TILE_SIZE / 2;
        const Fixed y = body_middle_y(body) + dy * step * TILE_SIZE / 2;
        if (!wake_has_tile(game, tile_containing(x), tile_containing(y))) {
            break;
        }
        if (tilemap_layers_at_point(&game->terrain.map, x, y) & TILE_BLOCKING) {
            grapnel->memo[GRAPNEL_HOOK_X_PX] = (int16_t)fixed_floor(x);
            grapnel->memo[GRAPNEL_HOOK_Y_PX] = (int16_t)fixed_floor(y);
            grapnel->timer = player->tool_ticks = HAUL_TICKS;
            events_add(&game->events, EVENT_ROPE_CATCH, 0, x, y);
            return true;
        }
    }
    explorer_event(game, player, EVENT_EMPTY_HANDED);
    return true;
}

// The haul ends with a hop, from which a ledge can be caught.
static void grapnel_think(Game *game, Thing *grapnel) {
    if (!grapnel->holder || grapnel->timer == 0) {
        grapnel->timer = 0;
        return;
    }
    Mover *mover = &game->players[grapnel->holder - 1].mover;
    const Fixed dx = FIXED(grapnel->memo[GRAPNEL_HOOK_X_PX]) - mover->body.x;
    const Fixed dy = FIXED(grapnel->memo[GRAPNEL_HOOK_Y_PX]) - body_middle_y(&mover->body);
    if (count_down(&grapnel->timer) || int_max(int_abs(dx), int_abs(dy)) <= HAUL_SLACK) {
        grapnel->timer = 0;
        mover_knock(mover, 0, -HAUL_HOP_SPEED);
        mover->no_grab_ticks = 0;
    } else {
        mover_knock(mover, int_clamp(dx, -HAUL_SPEED, HAUL_SPEED),
                    int_clamp(dy, -HAUL_SPEED, HAUL_SPEED) - BODY_GRAVITY);
    }
}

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

// Holding down goes past without a bounce.
static bool lands_on(const Player *player, const Thing *thing) {
    return touch_is_stomp(player, thing) && player->mover.body.vy > FIXED(1) &&
           !(player->input & MOVE_DOWN);
}

static bool soap_bubble_on_touch(Game *game, Thing *bubble, Player *player) {
    if (lands_on(player, bubble)) {
        if (worn_spend_tool_lift(player)) {
            mover_bounce(&player->mover);
        }
        pop(game, bubble);
    }
    return true;
}

static void bedspring_think(Game *game, Thing *spring) {
    (void)game;
    count_down(&spring->timer);
    spring->pose = spring->timer > 0;
}

static bool bedspring_on_touch(Game *game, Thing *spring, Player *player) {
    if (spring->body.grounded && lands_on(player, spring)) {
        mover_bounce(&player->mover);
        player->mover.rising = false;
        player->mover.body.vy = -SPRING_SPEED;
        spring->timer = SPRUNG_TICKS;
        ai_event(game, spring, EVENT_SPRING);
    }
    return true;
}

// While `timer` runs, it pulls its holder to its hook.
DEFINE_KIND(GRAPNEL) = {
    .text = {.name = "GRAPNEL", .entry = "HAULS YOU TO ROCK WITHIN SEVEN TILES. AIM WITH {UP}."},
    .rules = {.size_px = {10, 10},
              .worth = 9000,
              .traits = TRAIT_CARRIED,
              .think = grapnel_think,
              .on_use = grapnel_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 5},
    .look = {.sprite = SPRITE_TOOLS, .frame = 8},
};

DEFINE_KIND(BUBBLE_PIPE) = {
    .text = {.name = "BUBBLE PIPE", .entry = "ITS BUBBLES DAZE CREATURES, AND WILL BEAR ONE JUMP."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = TRAIT_CARRIED, .on_use = pipe_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_TOOLS, .frame = 11},
};

DEFINE_KIND(BEDSPRING) = {
    .text = {.name = "BEDSPRING", .entry = "PUT IT DOWN AND LAND ON IT, TO GO SIX TILES UP."},
    .rules = {.size_px = {10, 10},
              .worth = 3000,
              .traits = TRAIT_CARRIED,
              .think = bedspring_think,
              .on_touch = bedspring_on_touch},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_TOOLS, .frame = 15, .poses = {1, 1}},
};

DEFINE_KIND(SOAP_BUBBLE) = {
    .text = {.name = "BUBBLE"},
    .rules = {.size_px = {12, 10},
              .traits = TRAIT_FLIES | TRAIT_FLEETING,
              .think = soap_bubble_think,
              .on_touch = soap_bubble_on_touch},
    .look = {.sprite = SPRITE_TOOLS, .frame = 17, .poses = {2}},
};
