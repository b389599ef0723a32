// The silverfish hunts only in silence, and outruns a walk. Any noise makes it curl up, too hard
// for a whip. So it is the one reason to be heard.
#include "content/chapters/archive/noise.h"

#define CREEP_SPEED FIXED_RATIO(1, 4)
#define DART_SPEED FIXED(2)
#define LEAD_TICKS 16
#define SIGHT_TILES_Y 1

static const AiCycle cycle = {
    .warn_ticks = 28,
    .strike_ticks = 100,
    .rest_ticks = 70,
    .warn_event = EVENT_CHIRP,
};

static void dart(Game *game, Thing *fish) {
    const Player *player = ai_nearest(game, fish, SIGHT_X, tile_start(SIGHT_TILES_Y + 2));
    if (!player) {
        ai_enter(fish, AI_IDLE);
        return;
    }
    if (ai_is_due(game, fish, 16)) {
        fish->facing = ai_dx_ahead(fish, player, LEAD_TICKS) < 0 ? -1 : 1;
    }
    ai_advance(game, fish, DART_SPEED);
}

// Its rest is the curl.
static void think(Game *game, Thing *fish) {
    ai_run(game, fish, &cycle);
    if (noise_listen(game, fish).heard) {
        ai_enter(fish, AI_REST);
    }
    if (fish->phase == AI_STRIKE) {
        dart(game, fish);
        return;
    }
    ai_pace(game, fish, CREEP_SPEED);
    const Player *player = ai_spot(game, fish, 6, SIGHT_TILES_Y);
    if (player) {
        ai_warn(game, fish, &cycle, player);
    }
}

static bool on_blow(Game *game, Thing *fish, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || fish->phase != AI_REST || fish->stun_ticks > 0;
}

DEFINE_KIND(SILVERFISH) = {
    .text = {.name = "SILVERFISH",
             .epitaph = "QUIETLY EATEN BY A SILVERFISH",
             .entry =
                 "HUNTS ONLY IN SILENCE. A NOISE CURLS IT UP, TOO HARD TO WHIP. STOMP IT THEN."},
    .rules = {.size_px = {12, 7},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_SILVERFISH, .poses = {1, 1, 2, 1, 1, 1, 1}, .frame_ticks = 4},
};
