// The slush oozes after people, and bursts into two dollops when it is killed.
// If both are left alive they find each other, and it is whole again.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define OOZE_SPEED FIXED_RATIO(3, 8)
#define DAZE_TICKS 40
#define APART_TICKS 150
#define HOP_SPEED FIXED_RATIO(5, 2)
#define HOP_DRIFT FIXED_RATIO(3, 4)

void slush_think(Game *game, Thing *slush) {
    routine_trail(game, slush, OOZE_SPEED);
}

static void split(Game *game, const Thing *slush) {
    Thing *twin = NULL;
    for (int way = -1; way <= 1; way += 2) {
        Thing *dollop = routine_spawn(game, slush, THING_DOLLOP);
        if (!dollop) {
            return;
        }
        thing_launch(dollop, way * FIXED_RATIO(3, 2), -FIXED(3));
        dollop->facing = (int8_t)way;
        dollop->stun_ticks = DAZE_TICKS;
        dollop->flash_ticks = DAZE_TICKS / 2;
        dollop->timer = APART_TICKS;
        if (twin) {
            dollop->link = things_id(&game->things, twin);
            twin->link = things_id(&game->things, dollop);
        }
        twin = dollop;
    }
}

const Reactions slush_reactions = {.on_end = split};

void dollop_think(Game *game, Thing *dollop) {
    count_down(&dollop->timer);
    dollop->pose = !dollop->body.grounded;
    if (!dollop->body.grounded) {
        return;
    }
    Thing *twin = dollop->timer == 0 ? things_find(&game->things, dollop->link) : NULL;
    if (twin && !twin->holder && box_overlaps(body_box(&dollop->body), body_box(&twin->body)) &&
        routine_spawn(game, dollop, THING_SLUSH)) {
        senses_event(game, dollop, EVENT_SPRING);
        things_remove(&game->things, twin);
        things_remove(&game->things, dollop);
        return;
    }
    dollop->body.vx = 0;
    if (!senses_is_due(game, dollop, 32)) {
        return;
    }
    const Player *player = routine_see(game, dollop, 5, 2);
    if (twin || player) {
        senses_face(dollop, twin ? &twin->body : &player->mover.body);
        thing_launch(dollop, dollop->facing * HOP_DRIFT, -HOP_SPEED);
    }
}
