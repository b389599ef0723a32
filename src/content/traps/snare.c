// The snare bites and holds whatever steps in its jaws. It bites at once, so its warning is a
// rattle that begins as a player comes in sight. Once sprung, it is safe for a while.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define RATTLE_TICKS 24
#define RATTLE_PERIOD_TICKS 64
#define HOLD_TICKS 70

static const AiCycle cycle = {
    .warn_ticks = 1,
    .strike_ticks = 10,
    .rest_ticks = 200,
    .warn_event = EVENT_CLANK,
    .strike_event = EVENT_SNAP,
};

// While it idles, `timer` counts from when a player came in sight.
static void rattle(Game *game, Thing *snare) {
    if (!ai_in_sight(game, snare)) {
        snare->timer = 0;
        return;
    }
    if (snare->timer % RATTLE_PERIOD_TICKS == 1) {
        ai_event(game, snare, EVENT_RATTLE);
    }
    if (snare->timer % RATTLE_PERIOD_TICKS < RATTLE_TICKS) {
        snare->pose = AI_WARN;
    }
    // The count loops, but never back to where the snare would be unarmed.
    if (snare->timer == 2 * RATTLE_PERIOD_TICKS) {
        snare->timer = RATTLE_PERIOD_TICKS;
    }
}

static void think(Game *game, Thing *snare) {
    const Box jaws = body_box(&snare->body);
    const bool armed = snare->timer >= RATTLE_TICKS;
    const Box trigger = armed ? box_grown(jaws, -FIXED(2), 0) : TRAP_NO_TRIGGER;
    if (!trap_run(game, snare, &cycle, TRAP_ON_FLOOR, trigger)) {
        return;
    }
    if (ai_just_began(snare, AI_STRIKE)) {
        Blow blow = harm_blow_of(snare);
        blow.force = 0;
        blow.stun_ticks = HOLD_TICKS;
        harm_area(game, box_grown(jaws, FIXED(2), 0), blow, snare, 0);
    } else if (snare->phase == AI_IDLE) {
        rattle(game, snare);
    }
}

DEFINE_KIND(SNARE) = {
    .text = {.name = "SNARE",
             .epitaph = "CAUGHT IN A SNARE",
             .entry = "BITES AND HOLDS. JUMP IT, OR WHIP IT SHUT AND WALK OVER."},
    .rules = {.size_px = {12, 6},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 1,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 12,
               .chapters = IN(MINES) | IN(GLACIER) | IN(CATACOMBS) | IN(NEST)},
    .look = {.sprite = SPRITE_SNARE, .poses = {1, 1, 0, 1}},
};
