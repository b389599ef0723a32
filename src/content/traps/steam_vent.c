// The steam vent blows by the clock. The first puff scalds, and the rest can be ridden upward.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define COLUMN_TILES 4
#define LIFT_SPEED FIXED(3)
#define PUFF_SPEED FIXED(4)
#define PUFF_GAP_TICKS 4

static const AiCycle cycle = {
    .idle_ticks = 90,
    .warn_ticks = 36,
    .strike_ticks = 80,
    .rest_ticks = 30,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_HISS,
};

static void puff(Game *game, const Thing *vent) {
    const Fixed height = tile_start(trap_clearance(game, vent, 0, -1, COLUMN_TILES));
    Box column = body_box(&vent->body);
    if (ai_just_began(vent, AI_STRIKE)) {
        trap_strike(game, vent, box_grown(column, 0, FIXED(4)));
    }
    column.top = column.bottom - height;
    trap_toss(game, column, LIFT_SPEED);
    shot_fire(game, vent, THING_STEAM, 0, -PUFF_SPEED, height / PUFF_SPEED);
}

static void think(Game *game, Thing *vent) {
    if (trap_run(game, vent, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER) && vent->phase == AI_STRIKE &&
        vent->timer % PUFF_GAP_TICKS == 0) {
        puff(game, vent);
    }
}

DEFINE_KIND(STEAM_VENT) = {
    .text = {.name = "STEAM VENT",
             .epitaph = "SCALDED BY A STEAM VENT",
             .entry = "THE FIRST GASP SCALDS. THE REST IS A FREE RIDE."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 1,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(GROTTOS) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_STEAM_VENT, .poses = {1, 2, 0, 1}, .frame_ticks = 3},
};

DEFINE_KIND(STEAM) = {
    .text = {.name = "STEAM"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_SHOT | TRAIT_FLIES | TRAIT_FLEETING},
    .look = {.sprite = SPRITE_STEAM, .poses = {2}, .frame_ticks = 4},
};
