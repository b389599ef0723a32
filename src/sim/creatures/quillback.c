// The quillback cannot be stomped. A blow that it survives curls it into a ball
// and bowls it away, through whatever is in its path.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define ROLL_TICKS 60
#define REST_TICKS 50
#define WALK_SPEED FIXED_RATIO(1, 4)
#define ROLL_SPEED FIXED(3)

void quillback_think(Game *game, Thing *quillback) {
    routine_run(quillback, ROLL_TICKS, REST_TICKS);
    if (quillback->phase != STAGE_STRIKE) {
        routine_pace(game, quillback, WALK_SPEED);
    } else if (quillback->hits & BODY_HIT_WALL) {
        routine_enter(quillback, STAGE_REST, REST_TICKS);
        senses_event(game, quillback, EVENT_THUD);
    } else {
        quillback->body.vx = (int16_t)(quillback->facing * ROLL_SPEED);
        routine_trample(game, quillback);
    }
}

static bool curl_up(Game *game, Thing *quillback, Blow *blow) {
    if (blow->damage > 0 && blow->force > 0) {
        routine_enter(quillback, STAGE_STRIKE, ROLL_TICKS);
        quillback->facing = blow->from_x > quillback->body.x ? -1 : 1;
        quillback->hits = 0;
        blow->stun_ticks = 0;
        senses_event(game, quillback, EVENT_RATTLE);
    }
    return true;
}

const Reactions quillback_reactions = {.on_blow = curl_up};
