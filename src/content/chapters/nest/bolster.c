// The bolster is a chick that is nearly all down. Whipped from the front, it sneezes: the whipper
// loses a heart, and for a second their weight, and whatever lies loose there goes up too.
#include "content/chapters/nest/drift.h"
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define SNEEZE_REACH (3 * TILE_SIZE)
#define SNEEZE_SPEED FIXED(2)

static const AiCycle cycle = {
    .strike_ticks = 20,
    .rest_ticks = 110,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_WHOOSH,
};

static void think(Game *game, Thing *bolster) {
    Player *whipper = guard_run(game, bolster, &cycle, WALK_SPEED);
    if (!whipper) {
        return;
    }
    if (harm_player(game, whipper, harm_blow_of(bolster))) {
        drift_lift_player(game, whipper);
    }
    EACH_THING_IN (thing, &game->things, guard_front(bolster, SNEEZE_REACH)) {
        if (drift_is_loose(thing)) {
            drift_fling(game, bolster, thing, bolster->facing * SNEEZE_SPEED / 4, -SNEEZE_SPEED);
        }
    }
}

DEFINE_KIND(BOLSTER) = {
    .text = {.name = "BOLSTER",
             .epitaph = "SMOTHERED BY A BOLSTER",
             .entry = "WHIP ITS FACE, AND A SNEEZE FLOATS YOU UP FOUR TILES. THE FARE IS A HEART."},
    .rules = {.size_px = {14, 13},
              .health = 3,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 22, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_BOLSTER, CREATURE_POSES, .frame_ticks = 5},
};
