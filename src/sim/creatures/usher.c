// The usher vanishes, and takes shape on the very spot where someone stands.
// It is only a shimmer until it is whole, and afterward it needs a long rest.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 50
#define SWEEP_TICKS 20
#define REST_TICKS 130
#define SWEEP_REACH FIXED(6)

void usher_think(Game *game, Thing *usher) {
    const Stage begun = routine_run(usher, SWEEP_TICKS, REST_TICKS);
    routine_stand(game, usher);
    const Player *player = routine_spot(game, usher, 6, 4);
    // It is the size of an explorer, so it fits wherever one does.
    if (player && player->mover.body.grounded) {
        senses_event(game, usher, EVENT_VANISH);
        usher->body.x = player->mover.body.x;
        usher->body.y = player->mover.body.y;
        thing_launch(usher, 0, 0);
        routine_warn(game, usher, player, EVENT_CHARGE_UP, WARN_TICKS);
    } else if (begun == STAGE_STRIKE) {
        senses_event(game, usher, EVENT_WHOOSH);
        harm_area(game, box_grown(body_box(&usher->body), SWEEP_REACH, 0), harm_blow_of(usher),
                  usher, 0);
    }
}

static bool is_solid(Game *game, Thing *usher, Blow *blow) {
    (void)game, (void)blow;
    return usher->phase != STAGE_WARN;
}

static bool is_shimmer(Game *game, Thing *usher, Player *player) {
    (void)game, (void)player;
    return usher->phase == STAGE_WARN;
}

const Reactions usher_reactions = {.on_blow = is_solid, .on_touch = is_shimmer};
