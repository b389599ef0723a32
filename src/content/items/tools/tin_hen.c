// The tin hen is a decoy. Wound up, it walks ahead, springs traps, and turns creatures' heads.
// Pursuers take it for prey at any time.
#include "content/items/victims.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai.h"

#define WALK_TICKS 240
#define WALK_SPEED FIXED(1)
#define LURE_X (5 * TILE_SIZE)
#define LURE_Y (2 * TILE_SIZE)

static bool wind_up(Game *game, Thing *hen, Player *player) {
    hen->timer = WALK_TICKS;
    hen->hits = 0;
    ai_event(game, hen, EVENT_RATTLE);
    hands_let_go(game, player, 0, 0);
    return true;
}

// One that has begun its attack goes through with it.
static void lure(Game *game, const Thing *hen) {
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&hen->body), LURE_X, LURE_Y)) {
        if (thing->body.grounded && thing->phase <= AI_WARN && victim_is_lesser(thing) &&
            ai_clear_line(game, &hen->body, &thing->body)) {
            ai_face(thing, &hen->body);
        }
    }
}

static void hen_think(Game *game, Thing *hen) {
    if (hen->holder) {
        hen->timer = 0;
    }
    count_down(&hen->timer);
    hen->pose = hen->timer > 0;
    if (hen->timer == 0) {
        ai_stand(game, hen);
        return;
    }
    hen->resting = false;
    ai_patrol(game, hen, WALK_SPEED, true);
    if (hen->timer % 8 == 0) {
        lure(game, hen);
    }
    if (hen->timer % 64 == 0) {
        ai_event(game, hen, EVENT_CRY);
    }
}

// A pursuer's bite would otherwise be the end of it.
static bool dent(Game *game, Thing *hen, Blow *blow) {
    (void)game;
    if (!blow->pierces) {
        blow->damage = int_min(blow->damage, 1);
    }
    return !hen->for_sale || blow->pierces;
}

// It walks while `timer` runs.
DEFINE_KIND(TIN_HEN) = {
    .text = {.name = "TIN HEN",
             .entry =
                 "WIND IT UP. IT SPRINGS TRAPS, TURNS HEADS, AND IS GOOD FOR SIX BITES A FLOOR."},
    .rules = {.size_px = {10, 12},
              .health = 6,
              .worth = 3500,
              .traits = TRAIT_LIVING | TRAIT_CARRIED | TRAIT_PREY | TRAIT_NO_BODY | TRAIT_FIREPROOF,
              .think = hen_think,
              .on_use = wind_up,
              .on_blow = dent},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS | TRADE_CURES},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 8, .poses = {1, 2}, .frame_ticks = 6},
};
