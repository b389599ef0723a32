// A cobweb holds up whatever moves into it, until it tears. It does no harm of its own.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define TEAR_TICKS 40
#define HELD_SPEED FIXED_RATIO(1, 2)

// Its `phase`. A web is two things, so that fire and whips take it a tile at a time.
enum { WEB_UNHUNG, WEB_TOP, WEB_BOTTOM };

// It waits until a player is near, and then no longer goes back to its slot, which would hang
// a second.
static void hang_bottom(Game *game, Thing *web) {
    const Body *body = &web->body;
    if (!ai_nearest(game, web, 2 * SIGHT_X, 2 * SIGHT_Y)) {
        return;
    }
    web->phase = WEB_TOP;
    web->untouched = false;
    const bool room = !tilemap_layers_at_point(&game->terrain.map, body->x, body->y);
    Thing *bottom = room ? ai_spawn(game, web, THING_COBWEB, body->y + TILE_SIZE) : NULL;
    if (bottom) {
        bottom->phase = WEB_BOTTOM;
    }
}

static void hold(Body *body) {
    body_launch(body, int_clamp(body->vx, -HELD_SPEED, HELD_SPEED),
                int_clamp(body->vy, -HELD_SPEED, HELD_SPEED));
}

static void fray(Thing *web) {
    count_up_byte(&web->timer);
    web->untouched = false;
}

static bool on_touch(Game *game, Thing *web, Player *player) {
    (void)game;
    hold(&player->mover.body);
    player->mover.fall_from_y = player->mover.body.y;
    fray(web);
    return true;
}

// Only what is thrown or sent flying is caught: the creatures that live here know the way through.
static void think(Game *game, Thing *web) {
    if (web->phase == WEB_UNHUNG) {
        hang_bottom(game, web);
    }
    web->pose = (uint8_t)(2 * (web->phase == WEB_BOTTOM) + (web->timer > 0));
    web->resting = true;
    if (web->timer >= TEAR_TICKS) {
        harm_destroy(game, web);
        return;
    }
    if (!ai_is_due(game, web, 2) || !ai_in_sight(game, web)) {
        return;
    }
    EACH_THING_IN (thing, &game->things, body_box(&web->body)) {
        if (thing->blame && trap_feels_thing(game, thing)) {
            hold(&thing->body);
            fray(web);
        }
    }
}

// Fire is for the flames, which spread through it.
static bool on_blow(Game *game, Thing *web, Blow *blow) {
    (void)game, (void)web;
    return blow->damage > 0 && (blow->pierces || blow->cause == CAUSE_WHIP) && !blow->ignites;
}

DEFINE_KIND(COBWEB) = {
    .text = {.name = "COBWEB", .entry = "SPOILS A JUMP, AND CATCHES A BOMB. WHIP IT, OR BURN IT."},
    .rules = {.size_px = {14, TILE_PX},
              .health = 1,
              .traits = TRAP_TRAITS | TRAIT_TINDER,
              .think = think,
              .on_touch = on_touch,
              .on_blow = on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 14,
               .chapters = IN(MINES) | IN(CATACOMBS) | IN(ARCHIVE),
               .first_floor = 2},
    .look = {.sprite = SPRITE_COBWEB, .poses = {1, 1, 1, 1}},
};
