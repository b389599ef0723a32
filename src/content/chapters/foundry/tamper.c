// The tamper springs up over someone's head, hangs there, and slams straight
// down on them or on whatever has taken their place.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 30
#define RISE_TICKS 14
#define TRACK_TICKS 36
#define HANG_TICKS 24
#define SLAM_TICKS 60
#define AIR_TICKS (TRACK_TICKS + HANG_TICKS + SLAM_TICKS)
#define REST_TICKS 100
#define RISE_SPEED FIXED(3)
#define TRACK_SPEED FIXED(2)
#define SLAM_SPEED FIXED(7)

static void hover(Game *game, Thing *tamper, int ticks_aloft) {
    const Player *player = ticks_aloft < TRACK_TICKS ? ai_see(game, tamper, 6, 5) : NULL;
    const Fixed dx = player ? ai_dx(tamper, player) : 0;
    thing_launch(tamper, int_clamp(dx, -TRACK_SPEED, TRACK_SPEED),
                 (ticks_aloft < RISE_TICKS ? -RISE_SPEED : 0) - BODY_GRAVITY);
    if (ticks_aloft == 0 || ticks_aloft == TRACK_TICKS) {
        ai_event(game, tamper, ticks_aloft ? EVENT_ALARM : EVENT_SPRING);
    }
}

static void think(Game *game, Thing *tamper) {
    ai_run(tamper, AIR_TICKS, REST_TICKS);
    if (tamper->phase != STAGE_STRIKE) {
        ai_stand(game, tamper);
        const Player *player = ai_spot(game, tamper, 4, 2);
        if (player) {
            ai_warn(game, tamper, player, EVENT_RATTLE, WARN_TICKS);
        }
    } else if (tamper->timer > SLAM_TICKS) {
        hover(game, tamper, AIR_TICKS - tamper->timer);
    } else {
        if (tamper->body.grounded) {
            ai_enter(tamper, STAGE_REST, REST_TICKS);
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
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_TAMPER, .poses = {1, 1, 2, 1}, .frame_ticks = 4},
};
