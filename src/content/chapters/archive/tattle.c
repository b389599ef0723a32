// The tattle flies ahead of whoever woke it, and shrieks there. That wakes what they were about to
// creep past, and counts against them. After three shrieks it has to rest.
#include "content/chapters/archive/dozer.h"

#define FLY_SPEED FIXED(3)
#define HOVER_HEIGHT FIXED(30) // over a standing whip
#define LEAD_TICKS 24
#define SHRIEK_PERIOD_TICKS 50
#define SHRIEK_COST 30

static const AiCycle cycle = {
    .warn_ticks = 30,
    .strike_ticks = 3 * SHRIEK_PERIOD_TICKS,
    .rest_ticks = 150,
    .warn_event = EVENT_FLUTTER,
};

static void shriek(Game *game, const Thing *tattle) {
    ai_event(game, tattle, EVENT_ALARM);
    noise_make_by(game, &tattle->body, NOISE_LOUD, ai_nearest(game, tattle, SIGHT_X, SIGHT_Y),
                  SHRIEK_COST);
}

static void think(Game *game, Thing *tattle) {
    // Its own voice would lead it upward for ever.
    if (tattle->phase == AI_STRIKE && tattle->timer % SHRIEK_PERIOD_TICKS < NOISE_ECHO_TICKS + 1) {
        ai_run(game, tattle, &cycle);
    } else {
        dozer_run(game, tattle, &cycle, LEAD_TICKS);
    }
    if (tattle->phase != AI_STRIKE) {
        ai_roost(game, tattle);
        return;
    }
    if (tattle->timer % SHRIEK_PERIOD_TICKS == 0) {
        shriek(game, tattle);
    }
    ai_steer(tattle, dozer_dx(tattle), dozer_dy(tattle) - HOVER_HEIGHT, FLY_SPEED);
}

DEFINE_KIND(TATTLE) = {
    .text = {.name = "TATTLE",
             .epitaph = "TOLD ON BY A TATTLE",
             .entry =
                 "FLIES AHEAD OF YOU AND WAKES THE REST. JUMP AND WHIP IT AS IT DRAWS BREATH."},
    .rules = {.size_px = {10, 12},
              .health = 1,
              .damage = 1,
              .traits = DOZER_TRAITS | TRAIT_FLIES,
              .think = think,
              .on_touch = dozer_on_touch},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 16, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_TATTLE,
             .poses = {1, 1, 2, 1, 1, 1, 1},
             .frame_ticks = 4,
             .hangs = true},
    .shout = DOZER_SHOUT(0),
};
