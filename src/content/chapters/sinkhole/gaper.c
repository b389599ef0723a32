// The gaper lies at the top of a pool with its mouth open, and sculls to where a faller will come
// down, though more slowly than they can steer. It draws swimmers in with a long gulp.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/things/ai.h"

#define SCULL_SPEED FIXED_RATIO(3, 4)
#define RISE_SPEED FIXED_RATIO(1, 2)
#define LEAD_TICKS 10
#define GULP_TILES 4
#define GULP_SPEED FIXED(1) // a swimmer is faster

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 60,
    .rest_ticks = 90,
    .warn_event = EVENT_GROWL,
    .strike_event = EVENT_WHOOSH,
};

// Returns how fast it swims.
static Fixed get_under_faller(Game *game, Thing *gaper) {
    const Player *player = ai_nearest(game, gaper, SIGHT_X, SIGHT_Y);
    if (!player || !mover_is_airborne(&player->mover)) {
        return 0;
    }
    const Fixed dx = ai_dx_ahead(gaper, player, LEAD_TICKS);
    if (int_abs(dx) < FIXED(2)) {
        return 0;
    }
    gaper->facing = dx < 0 ? -1 : 1;
    return SCULL_SPEED;
}

static void gulp(Game *game, const Thing *gaper) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Fixed dx = ai_dx(gaper, player);
        if (player->status == PLAYER_ALIVE && player->mover.mode == MOVER_SWIMMING &&
            int_abs(dx) <= tile_start(GULP_TILES) && int_abs(ai_dy(gaper, player)) <= TILE_SIZE &&
            ai_clear_line(game, &gaper->body, &player->mover.body)) {
            body_shift_x(&player->mover.body, &game->terrain, -int_sign(dx) * GULP_SPEED);
        }
    }
}

static void think(Game *game, Thing *gaper) {
    ai_run(game, gaper, &cycle);
    if (!ai_swim(game, gaper, gaper->phase == AI_IDLE ? get_under_faller(game, gaper) : 0)) {
        return;
    }
    gaper->body.vy = ai_layers(game, gaper, 0, -FIXED(4)) & TILE_WATER ? -RISE_SPEED : 0;
    if (gaper->phase == AI_STRIKE) {
        gulp(game, gaper);
    }
    const Player *player = ai_spot(game, gaper, GULP_TILES, 2);
    if (player && player->mover.mode == MOVER_SWIMMING) {
        ai_warn(game, gaper, &cycle, player);
    }
}

DEFINE_KIND(GAPER) = {
    .text = {.name = "GAPER",
             .epitaph = "FELL INTO A GAPER",
             .entry = "WAITS WHERE YOU MEAN TO LAND. STEER LATE, AND LEAP OUT BEFORE IT GULPS."},
    .rules = {.size_px = {12, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_SWIMS | TRAIT_SPIKY,
              .think = think},
    .spawns = {.where = SPAWN_IN_WATER, .weight = 30, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_GAPER, CREATURE_POSES, .frame_ticks = 6},
};
