// The book stack sways at a noise, and then falls toward it, once. Its fall is a noise too, so one
// stack brings down the next.
#include "content/chapters/archive/noise.h"
#include "game/sim/things/trap.h"

#define TOMES 3
#define TOME_SPACING FIXED(15)
#define TOME_TICKS 7 // that each flies for, beyond the one before

// It has no `rest_ticks`, so it stays down.
static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 10,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_CRASH,
};

static void topple(Game *game, const Thing *stack) {
    for (int i = 1; i <= TOMES; i++) {
        shot_lob(game, stack, THING_TOME, stack->facing * i * TOME_SPACING, FIXED(2),
                 (i + 1) * TOME_TICKS);
    }
    noise_make(game, &stack->body, NOISE_PLAIN);
}

static void think(Game *game, Thing *stack) {
    const Noise noise = stack->phase == AI_IDLE ? noise_listen(game, stack) : (Noise){0};
    if (noise.heard) {
        stack->facing = noise.x < stack->body.x ? -1 : 1;
        trap_of(stack)->jolted = true;
    }
    if (!trap_run(game, stack, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER)) {
        return;
    }
    if (ai_just_began(stack, AI_STRIKE)) {
        stack->untouched = false;
        topple(game, stack);
    }
}

DEFINE_KIND(BOOK_STACK) = {
    .text = {.name = "BOOK STACK", .entry = "FALLS TOWARD A NOISE, AND MAKES ANOTHER."},
    .rules = {.size_px = {10, 16},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_BOOK_STACK, .poses = {1, 2, 0, 1}, .frame_ticks = 4},
};

DEFINE_KIND(TOME) = {
    .text = {.name = "TOME", .epitaph = "BURIED IN BOOKS"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_TOME, .poses = {2}, .frame_ticks = 4},
};
