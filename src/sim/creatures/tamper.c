// The tamper springs up over someone's head, hangs there, and slams straight
// down on them or on whatever has taken their place.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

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
    const Player *player = ticks_aloft < TRACK_TICKS ? routine_see(game, tamper, 6, 5) : NULL;
    const Fixed dx = player ? routine_dx(tamper, player) : 0;
    thing_launch(tamper, int_clamp(dx, -TRACK_SPEED, TRACK_SPEED),
                 (ticks_aloft < RISE_TICKS ? -RISE_SPEED : 0) - BODY_GRAVITY);
    if (ticks_aloft == 0 || ticks_aloft == TRACK_TICKS) {
        senses_event(game, tamper, ticks_aloft ? EVENT_ALARM : EVENT_SPRING);
    }
}

void tamper_think(Game *game, Thing *tamper) {
    routine_run(tamper, AIR_TICKS, REST_TICKS);
    if (tamper->phase != STAGE_STRIKE) {
        routine_stand(game, tamper);
        const Player *player = routine_spot(game, tamper, 4, 2);
        if (player) {
            routine_warn(game, tamper, player, EVENT_RATTLE, WARN_TICKS);
        }
    } else if (tamper->timer > SLAM_TICKS) {
        hover(game, tamper, AIR_TICKS - tamper->timer);
    } else {
        if (tamper->body.grounded) {
            routine_enter(tamper, STAGE_REST, REST_TICKS);
            senses_event(game, tamper, EVENT_CRASH);
        }
        body_launch(&tamper->body, 0, SLAM_SPEED);
        routine_trample(game, tamper);
    }
}
