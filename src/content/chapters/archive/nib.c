// The nib hangs by its feather, and throws itself at a noise. It runs through whatever is in the
// way until it meets rock, and then lies stunned, to be picked up and thrown.
#include "content/chapters/archive/dozer.h"

#define SPEED FIXED_RATIO(9, 2)
#define LEAD_TICKS 12
#define STUCK_TICKS 150

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 24, // so it stops in sight of where it began
    .rest_ticks = 90,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_WHOOSH,
};

static void launch(Thing *nib) {
    const Fixed dx = dozer_dx(nib);
    const Fixed dy = dozer_dy(nib);
    const int ticks = 1 + int_max(int_abs(dx), int_abs(dy)) / SPEED;
    thing_launch(nib, dx / ticks, dy / ticks);
    nib->facing = dx < 0 ? -1 : 1;
}

static void think(Game *game, Thing *nib) {
    dozer_run(game, nib, &cycle, LEAD_TICKS);
    if (nib->phase != AI_STRIKE) {
        ai_roost(game, nib);
    } else if (nib->timer == 0) {
        launch(nib);
    } else if (nib->hits) {
        ai_event(game, nib, EVENT_THUD);
        ai_enter(nib, AI_REST);
        body_launch(&nib->body, 0, 0);
        nib->stun_ticks = STUCK_TICKS;
    } else {
        ai_trample(game, nib);
    }
}

DEFINE_KIND(NIB) = {
    .text = {.name = "NIB",
             .epitaph = "CROSSED OUT BY A NIB",
             .entry = "DIVES AT A NOISE, THROUGH ANYTHING. ONE THAT HAS MISSED CAN BE THROWN."},
    .rules = {.size_px = {8, 12},
              .health = 1,
              .damage = 1,
              .traits = DOZER_TRAITS | TRAIT_FLIES,
              .think = think,
              .on_touch = dozer_on_touch,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 18, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_NIB, .poses = {1, 1, 1, 1, 1, 1, 1}, .hangs = true},
    .shout = DOZER_SHOUT(0),
};
