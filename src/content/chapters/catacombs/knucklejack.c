// The knucklejack falls into a heap when it is killed, and puts itself together
// again unless the heap is thrown hard enough to scatter it.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(5, 8)
#define HEAP_TICKS 210
#define RATTLE_TICKS 45

enum { POSE_HEAP_STILL, POSE_HEAP_RATTLING };

static void think(Game *game, Thing *jack) {
    ai_trail(game, jack, WALK_SPEED);
}

static void collapse(Game *game, const Thing *jack) {
    Thing *heap = ai_spawn_here(game, jack, THING_BONE_HEAP);
    if (heap) {
        heap->timer = HEAP_TICKS;
    }
}

static void bone_heap_think(Game *game, Thing *heap) {
    if (heap->holder || !heap->body.grounded || heap->timer == 0) {
        heap->timer = (uint8_t)int_max(heap->timer, RATTLE_TICKS + 1);
    }
    heap->timer--;
    heap->pose = heap->timer < RATTLE_TICKS ? POSE_HEAP_RATTLING : POSE_HEAP_STILL;
    if (heap->timer == RATTLE_TICKS - 1) {
        ai_event(game, heap, EVENT_RATTLE);
    } else if (heap->timer == 0 && ai_spawn_here(game, heap, THING_KNUCKLEJACK)) {
        things_remove(&game->things, heap);
    }
}

DEFINE_KIND(KNUCKLEJACK) = {
    .text = {.name = "KNUCKLEJACK",
             .epitaph = "RAPPED BY A KNUCKLEJACK",
             .entry = "PULLS ITSELF TOGETHER, UNLESS YOU THROW THE PIECES AT SOMETHING."},
    .rules = {.size_px = {10, 14},
              .health = 1,
              .damage = 2,
              .traits = CREATURE,
              .think = think,
              .on_end = collapse},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 44, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_KNUCKLEJACK, .poses = {4}},
};

// `timer` is how long it has yet to lie.
DEFINE_KIND(BONE_HEAP) = {
    .text = {.name = "HEAP OF BONES", .epitaph = "STRUCK BY A HEAP OF BONES"},
    .rules = {.size_px = {10, 8},
              .damage = 1,
              .traits = LOOSE | TRAIT_FRAGILE,
              .think = bone_heap_think},
    .look = {.sprite = SPRITE_BONE_HEAP, .poses = {1, 2}, .frame_ticks = 4},
};
