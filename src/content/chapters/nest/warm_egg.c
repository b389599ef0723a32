// A cuckoo's egg, which hatches once a player has stayed near it for a second, or has struck it.
// The shell bursts, and an evictor steps out.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define WARMING_X (3 * TILE_SIZE)
#define WARMING_Y (2 * TILE_SIZE)
#define HATCHING_WARMTH 64 // a runner gives it under 40
#define BURST_REACH FIXED(12)

typedef struct {
    Trap trap;
    uint8_t warmth; // gains one a tick with a player near, and loses one without
} Incubation;
KIND_STATE(Incubation, incubation_of);

static const AiCycle cycle = {
    .warn_ticks = 30,
    .strike_ticks = 8,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_SHATTER,
};

static void incubate(Game *game, Thing *egg) {
    Incubation *state = incubation_of(egg);
    if (ai_nearest(game, egg, WARMING_X, WARMING_Y)) {
        state->warmth++;
    } else {
        count_down(&state->warmth);
    }
    state->trap.jolted = state->warmth >= HATCHING_WARMTH;
    if (state->warmth >= HATCHING_WARMTH / 3) {
        egg->pose = AI_REST; // the first crack
    }
}

static void think(Game *game, Thing *egg) {
    if (!trap_run(game, egg, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER)) {
        return;
    }
    if (egg->phase == AI_IDLE) {
        incubate(game, egg);
    } else if (ai_just_began(egg, AI_STRIKE)) {
        trap_strike(game, egg, box_grown(body_box(&egg->body), BURST_REACH, BURST_REACH));
    } else if (egg->phase == AI_REST) {
        ai_spawn_here(game, egg, THING_EVICTOR);
        things_remove(&game->things, egg);
    }
}

DEFINE_KIND(WARM_EGG) = {
    .text = {.name = "WARM EGG",
             .epitaph = "PRESENT AT A HATCHING",
             .entry = "HATCHES IF YOU LINGER, OR STRIKE IT. HAVE YOUR FIGHTS ELSEWHERE."},
    .rules = {.size_px = {12, 13},
              .health = 1,
              .damage = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_WARM_EGG, .poses = {1, 2, 1, 1}, .frame_ticks = 3},
};
