// A grave hand shows its fingers, snatches at whatever is over it, and is gone. The Dowager and
// the altar's curse raise these.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define WARN_TICKS 34
#define LIFE_TICKS 60

enum { POSE_FINGERS, POSE_SNATCHING };

static void think(Game *game, Thing *hand) {
    if (hand->timer == 0) {
        ai_event(game, hand, EVENT_CRUMBLE);
    } else if (hand->timer == WARN_TICKS) {
        ai_event(game, hand, EVENT_SNAP);
    }
    const bool snatching = hand->timer >= WARN_TICKS;
    hand->pose = snatching ? POSE_SNATCHING : POSE_FINGERS;
    if (++hand->timer > LIFE_TICKS) {
        things_remove(&game->things, hand);
    } else if (snatching && hand->timer % 2 == 0) {
        trap_strike(game, hand, body_box(&hand->body));
    }
}

DEFINE_KIND(GRAVE_HAND) = {
    .text = {.name = "GRAVE HAND",
             .epitaph = "DRAGGED DOWN BY A GRAVE HAND",
             .entry = "THE FINGERS COME UP FIRST. STEP ASIDE."},
    .rules = {.size_px = {10, 20},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = think},
    .look = {.sprite = SPRITE_GRAVE_HAND, .poses = {2, 1}, .frame_ticks = 4},
};
