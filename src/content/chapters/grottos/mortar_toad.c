// The mortar toad swells up and lobs a ball of mud to land where its target is heading.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define RANGE_TILES_X AI_FULL_SIGHT
#define RANGE_TILES_Y 3
#define WARN_TICKS 24
#define FLIGHT_TICKS 34

// Where its target will be when the mud lands, as it judged when the warning began,
// relative to the toad. Sleep keeps this.
typedef struct {
    int16_t dx_px, dy_px;
} Aim;
KIND_STATE(Aim, aim_of);

static const AiCycle cycle = {
    .warn_ticks = WARN_TICKS,
    .strike_ticks = 14,
    .rest_ticks = 90,
    .warn_event = EVENT_GROWL,
    .strike_event = EVENT_SPIT,
};

static void think(Game *game, Thing *toad) {
    Aim *aim = aim_of(toad);
    ai_run(game, toad, &cycle);
    if (ai_just_began(toad, AI_STRIKE)) {
        shot_lob(game, toad, THING_MUD, FIXED(aim->dx_px), FIXED(aim->dy_px), FLIGHT_TICKS);
    }
    ai_stand(game, toad);
    const Player *player = ai_spot(game, toad, RANGE_TILES_X, RANGE_TILES_Y);
    if (player) {
        aim->dx_px = (int16_t)fixed_floor(ai_dx_ahead(toad, player, WARN_TICKS + FLIGHT_TICKS));
        aim->dy_px = (int16_t)fixed_floor(ai_dy(toad, player));
        ai_warn(game, toad, &cycle, player);
    }
}

DEFINE_KIND(MORTAR_TOAD) = {
    .text = {.name = "MORTAR TOAD",
             .epitaph = "GUMMED BY A MORTAR TOAD",
             .entry = "LOBS MUD AT WHERE YOU WERE GOING WHEN IT SWELLED. CHANGE YOUR MIND."},
    .rules = {.size_px = {12, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PREY,
              .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 24, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_MORTAR_TOAD, CREATURE_POSES, .frame_ticks = 5},
};

DEFINE_KIND(MUD) = {
    .text = {.name = "MUD", .epitaph = "SHELLED BY A MORTAR TOAD"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_MUD},
};
