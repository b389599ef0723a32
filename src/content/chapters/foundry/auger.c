// The auger spins up, and bores straight at where its quarry is heading, through rock or air. It
// leaves the rock whole. It will not stop in rock, so it is always in the open when it rests.
#include "content/creatures/hunter.h"

#define BORE_TICKS 20
#define MOST_SPEED FIXED(4)
#define RANGE (12 * TILE_SIZE) // it stalls if nobody is this near

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 2 * BORE_TICKS,
    .rest_ticks = 70,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_RUMBLE,
};

static void aim(Game *game, Thing *auger) {
    const Quarry quarry = hunter_quarry(game, auger, BORE_TICKS / 2);
    const Fixed length = int_max(FIXED(1), int_max(int_abs(quarry.dx), int_abs(quarry.dy)));
    const int ticks = int_max(BORE_TICKS / 2, length / MOST_SPEED);
    body_launch(&auger->body, quarry.dx / ticks, quarry.dy / ticks);
    auger->facing = quarry.dx < 0 ? -1 : 1;
}

static void think(Game *game, Thing *auger) {
    hunter_run(game, auger, &cycle);
    const bool buried = !body_fits_tiles(body_box(&auger->body), &game->terrain.map);
    if (auger->phase == AI_STRIKE) {
        if (auger->timer % BORE_TICKS == 0) {
            aim(game, auger);
        }
        return;
    }
    const Player *player = buried ? ai_nearest(game, auger, RANGE, RANGE) : NULL;
    if (player) {
        ai_enter(auger, AI_REST);
        ai_head_for(auger, &player->mover.body, FIXED(1));
    } else {
        body_launch(&auger->body, 0, 0);
    }
}

static bool gets_past_drill(Game *game, Thing *auger, Blow *blow) {
    (void)game;
    return auger->phase != AI_STRIKE || !ai_is_frontal(auger, blow);
}

DEFINE_KIND(AUGER) = {
    .text = {.name = "AUGER",
             .epitaph = "BORED BY AN AUGER",
             .entry = "ROCK IS NO COVER. SIDESTEP TWICE, AND STRIKE AS IT COOLS."},
    .rules = {.size_px = {12, 10},
              .health = 2,
              .damage = 1,
              .traits = CREATURE | TRAIT_PHASES | TRAIT_HEAVY | TRAIT_FIREPROOF,
              .think = think,
              .on_blow = gets_past_drill},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 7, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_AUGER, CREATURE_POSES, .frame_ticks = 3},
};
