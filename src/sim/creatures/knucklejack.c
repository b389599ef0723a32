// The knucklejack falls into a heap when it is killed, and puts itself together
// again unless the heap is thrown hard enough to scatter it.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WALK_SPEED FIXED_RATIO(5, 8)
#define HEAP_TICKS 210
#define RATTLE_TICKS 45

void knucklejack_think(Game *game, Thing *jack) {
    routine_trail(game, jack, WALK_SPEED);
}

static void collapse(Game *game, const Thing *jack) {
    Thing *heap = routine_spawn(game, jack, THING_BONE_HEAP);
    if (heap) {
        heap->timer = HEAP_TICKS;
    }
}

const Reactions knucklejack_reactions = {.on_end = collapse};

void bone_heap_think(Game *game, Thing *heap) {
    if (heap->holder || !heap->body.grounded || heap->timer == 0) {
        heap->timer = (uint8_t)int_max(heap->timer, RATTLE_TICKS + 1);
    }
    heap->timer--;
    heap->pose = heap->timer < RATTLE_TICKS;
    if (heap->timer == RATTLE_TICKS - 1) {
        senses_event(game, heap, EVENT_RATTLE);
    } else if (heap->timer == 0 && routine_spawn(game, heap, THING_KNUCKLEJACK)) {
        things_remove(&game->things, heap);
    }
}
