#include "fx/fx.h"

#include "sim/thing_kinds.h"

typedef struct {
    uint8_t bursts[4]; // BurstKinds; later ones are drawn over earlier
    uint8_t shake_ticks;
    uint8_t raise_px; // from the event's place, which is often a pair of feet
} Reaction;

// An event with no row shows nothing.
static const Reaction reactions[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.bursts = {BURST_FOOTSTEP, BURST_FOOTSTEP}},
    [EVENT_LAND] = {.bursts = {BURST_DUST}},
    [EVENT_HARD_LANDING] = {.bursts = {BURST_DUST_CLOUD}, .shake_ticks = 12},
    [EVENT_STEP] = {.bursts = {BURST_FOOTSTEP}},
    [EVENT_SWIM_STROKE] = {.bursts = {BURST_BUBBLES}, .raise_px = 6},
    [EVENT_STOMP] = {.bursts = {BURST_DUST, BURST_IMPACT}, .shake_ticks = 4},
    [EVENT_HURT] = {.bursts = {BURST_STARS, BURST_IMPACT}, .shake_ticks = 12, .raise_px = 8},
    [EVENT_DEATH] = {.bursts = {BURST_DUST_CLOUD, BURST_STARS}, .shake_ticks = 20, .raise_px = 6},
    [EVENT_REVIVE] = {.bursts = {BURST_DUST_CLOUD, BURST_GLINTS}, .raise_px = 8},
    [EVENT_DOOR] = {.bursts = {BURST_GLINTS}, .raise_px = 10},
    [EVENT_CHECKPOINT] = {.bursts = {BURST_GLINTS, BURST_GLINTS}, .raise_px = 14},
    [EVENT_HIT] = {.bursts = {BURST_SPARKS, BURST_IMPACT}, .shake_ticks = 3},
    [EVENT_KILL] = {.bursts = {BURST_DUST, BURST_GOO, BURST_IMPACT}, .shake_ticks = 5},
    [EVENT_BOUNCE] = {.bursts = {BURST_FOOTSTEP}},
    [EVENT_BREAK] = {.bursts = {BURST_DUST, BURST_SHARDS}},
    [EVENT_COLLECT] = {.bursts = {BURST_GLINTS}, .raise_px = 4},
    [EVENT_DIG] = {.bursts = {BURST_RUBBLE}},
    [EVENT_GATE_OPENS] = {.bursts = {BURST_DUST_CLOUD, BURST_GLINTS}, .shake_ticks = 8},
    [EVENT_SPLASH] = {.bursts = {BURST_SPLASH}},
    [EVENT_FUSE] = {.bursts = {BURST_SPARKS}, .raise_px = 9},
    [EVENT_BLAST] = {.bursts = {BURST_SMOKE, BURST_EMBERS, BURST_FLAMES, BURST_FIREBALL},
                     .shake_ticks = 26},
    [EVENT_ROPE_CATCH] = {.bursts = {BURST_SPARKS}, .raise_px = 4},
    [EVENT_DART] = {.bursts = {BURST_FOOTSTEP, BURST_SPARKS}},
    [EVENT_IDOL_TAKEN] = {.bursts = {BURST_GLINTS}, .shake_ticks = 10, .raise_px = 8},
    [EVENT_RUMBLE] = {.bursts = {BURST_TRICKLE}, .shake_ticks = 8},
    [EVENT_CRASH] = {.bursts = {BURST_DUST_CLOUD}, .shake_ticks = 10},
    [EVENT_CRUMBLE] = {.bursts = {BURST_TRICKLE}},
    [EVENT_LEAP] = {.bursts = {BURST_DUST}},
};

static void react(Fx *fx, Event event) {
    const Reaction *reaction = &reactions[event.kind];
    Burst burst = {.born_tick = fx->tick,
                   .x_px = event.x_px,
                   .y_px = (int16_t)(event.y_px - reaction->raise_px)};
    for (int i = 0; i < COUNT_OF(reaction->bursts) && reaction->bursts[i] != BURST_NONE; i++) {
        burst.kind = reaction->bursts[i];
        bursts_add(&fx->bursts, burst);
    }
    if (event.kind == EVENT_COLLECT && thing_defs[event.value].gold > 0) {
        burst.kind = BURST_SCORE;
        burst.amount = thing_defs[event.value].gold;
        bursts_add(&fx->bursts, burst);
    }
    if (reaction->shake_ticks > 0) {
        cameras_shake(&fx->cameras, event.x_px, event.y_px, reaction->shake_ticks);
    }
}

void fx_step(Fx *fx, const App *app) {
    const Game *game = &app->game;
    if (!fx_has_floor(game)) {
        ZERO(*fx);
        return;
    }
    if (app->screen == SCREEN_PAUSE) {
        return;
    }
    fx->tick++;
    cameras_step(&fx->cameras, game);
    for (int i = 0; i < game->events.count; i++) {
        react(fx, game->events.list[i]);
    }
}
