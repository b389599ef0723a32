// The tamper springs up over where someone is heading, hangs there, and slams straight
// down on them or on whatever has taken their place.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define RISE_TICKS 14
#define TRACK_TICKS 36
#define HANG_TICKS 24
#define SLAM_TICKS 60
#define RISE_SPEED FIXED(3)
#define TRACK_SPEED FIXED(4)
#define SLAM_SPEED FIXED(7)

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = TRACK_TICKS + HANG_TICKS + SLAM_TICKS,
    .rest_ticks = 100,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_SPRING,
};

static void hover(Game *game, Thing *tamper) {
    const int ticks_aloft = tamper->timer;
    const Player *player = ticks_aloft < TRACK_TICKS ? ai_see(game, tamper, 6, 5) : NULL;
    const Fixed dx = player ? ai_dx_ahead(tamper, player, HANG_TICKS + 5) : 0;
    thing_launch(tamper, int_clamp(dx, -TRACK_SPEED, TRACK_SPEED),
                 (ticks_aloft < RISE_TICKS ? -RISE_SPEED : 0) - BODY_GRAVITY);
    if (ticks_aloft == TRACK_TICKS) {
        ai_event(game, tamper, EVENT_ALARM);
    }
}

static void think(Game *game, Thing *tamper) {
    ai_run(game, tamper, &cycle);
    if (tamper->phase != AI_STRIKE) {
        ai_stand(game, tamper);
        const Player *player = ai_spot(game, tamper, AI_FULL_SIGHT, 2);
        if (player) {
            ai_warn(game, tamper, &cycle, player);
        }
    } else if (tamper->timer < TRACK_TICKS + HANG_TICKS) {
        hover(game, tamper);
    } else {
        if (tamper->body.grounded) {
            ai_enter(tamper, AI_REST);
            ai_event(game, tamper, EVENT_CRASH);
        }
        body_launch(&tamper->body, 0, SLAM_SPEED);
        ai_trample(game, tamper);
    }
}

DEFINE_KIND(TAMPER) = {
    .text = {.name = "TAMPER",
             .epitaph = "TAMPED FLAT",
             .entry = "FOLLOWS YOU OVERHEAD. WHEN IT STOPS, DO NOT."},
    .rules = {.size_px = {14, 14},
              .health = 3,
              .damage = 2,
              .traits = CREATURE | TRAIT_HEAVY,
              .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 10, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_TAMPER, CREATURE_POSES, .frame_ticks = 4},
};
