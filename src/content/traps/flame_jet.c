// The flame jet breathes by the clock, and sets light to whatever it reaches.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define FLAME_SPEED FIXED(3)
#define FLAME_TICKS 15
#define FLAME_GAP_TICKS 4

static const AiCycle cycle = {
    .idle_ticks = 90,
    .warn_ticks = 36,
    .strike_ticks = 48,
    .rest_ticks = 30,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_IGNITE,
};

static void think(Game *game, Thing *jet) {
    if (trap_run(game, jet, &cycle, TRAP_ON_WALL, TRAP_NO_TRIGGER) && jet->phase == AI_STRIKE &&
        jet->timer % FLAME_GAP_TICKS == 0) {
        shot_fire(game, jet, THING_JET_FLAME, jet->facing * FLAME_SPEED, 0, FLAME_TICKS);
    }
}

DEFINE_KIND(FLAME_JET) = {
    .text = {.name = "FLAME JET",
             .entry = "SPUTTERS, AND THEN BREATHES THREE TILES. IT LIGHTS FUSES."},
    .rules = {.size_px = {8, 16},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_WALL, .weight = 40, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_FLAME_JET, .poses = {1, 2, 0, 1}, .frame_ticks = 3, .light_px = 20},
};

DEFINE_KIND(JET_FLAME) = {
    .text = {.name = "FLAME", .epitaph = "ROASTED BY A FLAME JET"},
    .rules = {.size_px = {6, 4},
              .damage = 1,
              .traits = (SHOT & ~TRAIT_FRAGILE) | TRAIT_FLIES | TRAIT_FIERY},
    .look = {.sprite = SPRITE_JET_FLAME, .poses = {2}, .frame_ticks = 3},
};
