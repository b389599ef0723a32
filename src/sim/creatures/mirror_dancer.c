// The mirror dancer bows, and then does the opposite of its partner's every
// step and jumps when they do. It does not look where they lead it.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define BOW_TICKS 36
#define DANCE_TICKS 30 // without sight of its partner
#define REST_TICKS 30

static void mirror(Thing *dancer, const Body *partner) {
    Body *body = &dancer->body;
    senses_face(dancer, partner);
    body->vx = (int16_t)-partner->vx;
    if (body->grounded && partner->vy < -FIXED(3)) {
        thing_launch(dancer, body->vx, partner->vy);
    }
    dancer->timer = DANCE_TICKS;
}

void mirror_dancer_think(Game *game, Thing *dancer) {
    routine_run(dancer, DANCE_TICKS, REST_TICKS);
    const Player *partner = dancer->phase == STAGE_STRIKE ? routine_see(game, dancer, 7, 4) : NULL;
    if (partner) {
        mirror(dancer, &partner->mover.body);
        return;
    }
    routine_stand(game, dancer);
    const Player *player = routine_spot(game, dancer, 6, 2);
    if (player) {
        routine_warn(game, dancer, player, EVENT_FLUTTER, BOW_TICKS);
    }
}
