#include "present/fx/fx.h"

#include "game/sim/things/kind.h"
#include "game/sim/things/wares.h"

typedef struct {
    uint8_t bursts[4]; // BurstKinds; later ones are drawn over earlier
    uint8_t shake_ticks;
    uint8_t pause;    // the BurstKind that holds the victim still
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
    [EVENT_HURT] = {.bursts = {BURST_STARS, BURST_IMPACT},
                    .shake_ticks = 12,
                    .pause = BURST_PLAYER_STRUCK,
                    .raise_px = 8},
    [EVENT_DEATH] = {.bursts = {BURST_DUST_CLOUD, BURST_STARS},
                     .shake_ticks = 20,
                     .pause = BURST_PLAYER_STRUCK,
                     .raise_px = 6},
    [EVENT_REVIVE] = {.bursts = {BURST_DUST_CLOUD, BURST_GLINTS}, .raise_px = 8},
    [EVENT_DOOR] = {.bursts = {BURST_GLINTS}, .raise_px = 10},
    [EVENT_CHECKPOINT] = {.bursts = {BURST_GLINTS, BURST_GLINTS}, .raise_px = 14},
    [EVENT_HIT] = {.bursts = {BURST_SPARKS, BURST_IMPACT}, .shake_ticks = 3, .pause = BURST_STRUCK},
    [EVENT_KILL] = {.bursts = {BURST_DUST, BURST_GOO, BURST_IMPACT},
                    .shake_ticks = 5,
                    .pause = BURST_SLAIN},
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
    [EVENT_IGNITE] = {.bursts = {BURST_PUFF, BURST_SPARKS}},
    [EVENT_SIZZLE] = {.bursts = {BURST_PUFF, BURST_PUFF}},
    [EVENT_FLUTTER] = {.bursts = {BURST_FOOTSTEP, BURST_FOOTSTEP}},
    [EVENT_CHIRP] = {.bursts = {BURST_NOTES}, .raise_px = 8},
    [EVENT_HISS] = {.bursts = {BURST_PUFF}, .raise_px = 4},
    [EVENT_GROWL] = {.bursts = {BURST_ALERT}, .raise_px = 14},
    [EVENT_RATTLE] = {.bursts = {BURST_TRICKLE}},
    [EVENT_CHARGE_UP] = {.bursts = {BURST_CHARGE}},
    [EVENT_ALARM] = {.bursts = {BURST_RING, BURST_ALERT}, .raise_px = 14},
    [EVENT_ROAR] = {.bursts = {BURST_STREAKS, BURST_STREAKS, BURST_RING}, .shake_ticks = 16},
    [EVENT_LEAP] = {.bursts = {BURST_DUST}},
    [EVENT_SPIT] = {.bursts = {BURST_FOOTSTEP}},
    [EVENT_ZAP] = {.bursts = {BURST_BOLTS}},
    [EVENT_GUNSHOT] = {.bursts = {BURST_PUFF, BURST_SPARKS, BURST_IMPACT}, .shake_ticks = 6},
    [EVENT_WHOOSH] = {.bursts = {BURST_STREAKS}},
    [EVENT_SNAP] = {.bursts = {BURST_IMPACT}},
    [EVENT_THUD] = {.bursts = {BURST_DUST}, .shake_ticks = 5},
    [EVENT_CLANK] = {.bursts = {BURST_SPARKS, BURST_SPARKS}},
    [EVENT_SHATTER] = {.bursts = {BURST_ICE}},
    [EVENT_SPRING] = {.bursts = {BURST_DUST, BURST_RING}},
    [EVENT_VANISH] = {.bursts = {BURST_PUFF, BURST_PUFF, BURST_RING}},
    [EVENT_CHIME] = {.bursts = {BURST_GLINTS, BURST_RING}},
    [EVENT_PURCHASE] = {.bursts = {BURST_GLINTS, BURST_GLINTS}},
    [EVENT_CRY] = {.bursts = {BURST_ALERT}, .raise_px = 14},
    [EVENT_TOLL] = {.bursts = {BURST_RING}, .shake_ticks = 14},
};

static void react(Fx *fx, const Game *game, Event event) {
    const Reaction *reaction = &reactions[event.kind];
    if (reaction->pause != BURST_NONE) {
        bursts_add(&fx->bursts, (Burst){.born_tick = fx->tick,
                                        .x_px = event.x_px,
                                        .y_px = event.y_px,
                                        .amount = event.value,
                                        .kind = reaction->pause});
    }
    Burst burst = {.born_tick = fx->tick,
                   .x_px = event.x_px,
                   .y_px = (int16_t)(event.y_px - reaction->raise_px)};
    for (int i = 0; i < COUNT_OF(reaction->bursts) && reaction->bursts[i] != BURST_NONE; i++) {
        burst.kind = reaction->bursts[i];
        // Debris appears once the hit pause is over.
        const bool waits = reaction->pause != BURST_NONE && burst.kind != BURST_IMPACT;
        burst.born_tick = fx->tick + (waits ? HIT_PAUSE_TICKS - 1 : 0);
        bursts_add(&fx->bursts, burst);
    }
    if (event.kind == EVENT_COLLECT && kind_rules(event.value).gold > 0) {
        burst.kind = BURST_SCORE;
        burst.amount = (uint16_t)treasure_value(game, event.value);
        bursts_add(&fx->bursts, burst);
    } else if (event.kind == EVENT_CHAIN) {
        burst.kind = BURST_CHAIN;
        burst.amount = event.value;
        bursts_add(&fx->bursts, burst);
    }
    if (reaction->shake_ticks > 0) {
        cameras_shake(&fx->cameras, event.x_px, event.y_px, reaction->shake_ticks);
    }
}

const Burst *fx_hit_pause(const Fx *fx, BurstKind kind, int victim, const Body *body) {
    const int x = fixed_floor(body->x);
    const int y = fixed_floor(body_middle_y(body));
    return bursts_find(&fx->bursts,
                       (BurstQuery){.kind = kind,
                                    .amount = victim,
                                    .within_px = box_grown((Box){x, y, x, y}, HIT_PAUSE_REACH_PX,
                                                           HIT_PAUSE_REACH_PX),
                                    .since_tick = fx->tick + 1 - HIT_PAUSE_TICKS});
}

void fx_step(Fx *fx, const App *app) {
    const Game *game = &app->game;
    if (!fx_has_floor(game)) {
        bytes_fill(fx, 0, recent_outlasts_floor(app) ? offsetof(Fx, recent) : sizeof *fx);
        return;
    }
    if (app->screen == SCREEN_PAUSE) {
        return;
    }
    fx->tick++;
    cameras_step(&fx->cameras, game);
    recent_step(fx->recent, game);
    for (int i = 0; i < game->events.count; i++) {
        react(fx, game, game->events.list[i]);
    }
}
