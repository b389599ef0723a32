// The verger parries a whip, and ripostes with a long lunge at chest height.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(1, 2)
#define LUNGE_SPEED FIXED(4)
#define STAFF_REACH FIXED(9)
#define STAFF_HEIGHT FIXED(8) // over a crouch

static const AiCycle cycle = {
    .strike_ticks = 14,
    .rest_ticks = 60,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

static void think(Game *game, Thing *verger) {
    guard_run(game, verger, &cycle, WALK_SPEED);
    if (verger->phase == AI_STRIKE) {
        Box staff = guard_front(verger, STAFF_REACH);
        staff.bottom -= STAFF_HEIGHT;
        verger->resting = false;
        ai_advance(game, verger, LUNGE_SPEED);
        harm_area_from(game, body_box(&verger->body), staff, harm_blow_of(verger), verger, 0);
    }
}

DEFINE_KIND(VERGER) = {
    .text = {.name = "VERGER",
             .epitaph = "RUN THROUGH BY A VERGER",
             .entry = "PARRIES, AND LUNGES. LASH AS YOU JUMP, AND IT GOES UNDER YOU."},
    .rules = {.size_px = {10, 15},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 7, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_VERGER, CREATURE_POSES, .frame_ticks = 5},
};
