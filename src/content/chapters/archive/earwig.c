// The earwig is a blind pursuer. It runs to the last noise that it heard, over any edge, and snaps
// at whatever is there. So a runner cannot shake it off, and a thrown pot sends it anywhere.
#include "content/chapters/archive/dozer.h"
#include "content/creatures/hunter.h"

#define RUN_SPEED FIXED_RATIO(13, 4)
#define GRIP 96
#define LEAD_TICKS 10
#define ARRIVAL_REACH FIXED(4)
#define LEAST_RUN_TICKS 12

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 110,
    .rest_ticks = 70,
    .warn_event = EVENT_RATTLE,
};

static bool has_arrived(const Thing *earwig) {
    return earwig->timer >= LEAST_RUN_TICKS && int_abs(dozer_dx(earwig)) <= ARRIVAL_REACH &&
           dozer_dy(earwig) <= TILE_SIZE;
}

static void think(Game *game, Thing *earwig) {
    dozer_run(game, earwig, &cycle, LEAD_TICKS);
    if (earwig->phase != AI_STRIKE) {
        ai_stand(game, earwig);
    } else if (hunter_feed(game, earwig)) {
        ai_enter(earwig, AI_REST);
    } else if (has_arrived(earwig)) {
        ai_event(game, earwig, EVENT_SNAP);
        ai_enter(earwig, AI_REST);
    } else {
        const Quarry quarry = {.dx = dozer_dx(earwig), .dy = dozer_dy(earwig), .found = true};
        hunter_chase(earwig, quarry, RUN_SPEED, GRIP);
    }
}

DEFINE_KIND(EARWIG) = {
    .text = {.name = "EARWIG",
             .epitaph = "OVERHEARD BY AN EARWIG",
             .entry = "RUNS TO THE LAST NOISE, AND NO WHIP STOPS IT. MAKE ONE SOMEWHERE ELSE."},
    .rules = {.size_px = {14, 8},
              .health = 2,
              .damage = 1,
              .traits = DOZER_TRAITS,
              .think = think,
              .on_touch = dozer_on_touch,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 18, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_EARWIG, .poses = {1, 1, 2, 1, 1, 1, 1}, .frame_ticks = 4},
    .shout = DOZER_SHOUT(18),
};
