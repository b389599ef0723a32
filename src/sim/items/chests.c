// Chests always hold gear, and always make trouble about it.
#include "sim/kinds/basics.h"
#include "sim/kinds/gear.h"
#include "sim/wake.h"

#define BURSTING_SPEED FIXED_RATIO(15, 2) // reached in five tiles; a throw falls short

enum { LAST_VY }; // in `memo`

void strongbox_think(Game *game, Thing *box) {
    if (!box->holder && (box->hits & BODY_HIT_GROUND) && box->memo[LAST_VY] >= BURSTING_SPEED) {
        harm_destroy(game, box);
    } else {
        box->memo[LAST_VY] = box->body.vy;
    }
}

static bool strongbox_on_blow(Game *game, Thing *box, Blow *blow) {
    (void)game, (void)box;
    return blow->cause == CAUSE_BLAST || blow->cause == CAUSE_THING + THING_PICK;
}

const Reactions strongbox_reactions = {.on_blow = strongbox_on_blow};

static void powder_chest_on_end(Game *game, const Thing *was) {
    // A full pool gets no bomb, since one that waited in the store would come with no fuse.
    Thing *bomb =
        game->run.calm ? NULL : things_add(&game->things, THING_BOMB, was->body.x, was->body.y);
    if (bomb) {
        bomb->timer = BOMB_FUSE_TICKS;
        bomb->body.vy = -FIXED(3);
        events_add(&game->events, EVENT_HISS, was->kind, was->body.x, was->body.y);
    }
}

const Reactions powder_chest_reactions = {.on_end = powder_chest_on_end};
