// Firedamp is the gas that a broken thing leaves on some floors. It hisses, and then bursts.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define HISS_TICKS 48
#define FIREBALL_REACH FIXED(20)

static void think(Game *game, Thing *gas) {
    gas->timer++;
    if (gas->timer == 1) {
        ai_event(game, gas, EVENT_HISS);
    } else if (gas->timer == HISS_TICKS) {
        const Box ball = box_grown(body_box(&gas->body), FIREBALL_REACH, FIREBALL_REACH);
        ai_event(game, gas, EVENT_BLAST);
        trap_strike(game, gas, ball);
        things_remove(&game->things, gas);
    }
}

DEFINE_KIND(FIREDAMP) = {
    .text = {.name = "FIREDAMP",
             .epitaph = "CAUGHT IN FIREDAMP",
             .entry = "A SPARK, A HISS, AND A BALL OF FIRE. STAND WELL BACK."},
    .rules = {.size_px = {2, 2},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = think},
    .look = {.sprite = SPRITE_FIREDAMP, .poses = {2}, .frame_ticks = 4, .light_px = 32},
};
