// The mortar toad swells up and lobs a ball of mud to land where its target
// stands. The arc goes over anyone who is running in.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 40
#define SPIT_TICKS 14
#define REST_TICKS 90
#define FLIGHT_TICKS 34

enum { AIM_DX_PX, AIM_DY_PX }; // in `memo`

static void think(Game *game, Thing *toad) {
    if (ai_run(toad, SPIT_TICKS, REST_TICKS) == STAGE_STRIKE) {
        shot_lob(game, toad, THING_MUD, FIXED(toad->memo[AIM_DX_PX]), FIXED(toad->memo[AIM_DY_PX]),
                 FLIGHT_TICKS);
        ai_event(game, toad, EVENT_SPIT);
    }
    ai_stand(game, toad);
    const Player *player = ai_spot(game, toad, 6, 3);
    if (player) {
        toad->memo[AIM_DX_PX] = (int16_t)fixed_floor(ai_dx(toad, player));
        toad->memo[AIM_DY_PX] = (int16_t)fixed_floor(ai_dy(toad, player));
        ai_warn(game, toad, player, EVENT_GROWL, WARN_TICKS);
    }
}

DEFINE_KIND(MORTAR_TOAD) = {
    .text = {.name = "MORTAR TOAD",
             .epitaph = "GUMMED BY A MORTAR TOAD",
             .entry = "LOBS MUD AT WHERE YOU STOOD WHEN IT SWELLED. BE SOMEWHERE ELSE."},
    .rules = {.size_px = {12, 10}, .health = 1, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 24, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_MORTAR_TOAD, .poses = {1, 2, 1, 1}, .frame_ticks = 5},
};

DEFINE_KIND(MUD) = {
    .text = {.name = "MUD", .epitaph = "SHELLED BY A MORTAR TOAD"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_MUD},
};
