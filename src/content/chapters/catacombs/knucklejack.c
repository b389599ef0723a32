// The knucklejack throws its own knuckles at where people are heading. It falls into a heap when it
// is killed, and puts itself together again unless the heap is thrown hard enough to scatter it.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(5, 8)
#define THROW_TICKS 20
#define HEAP_TICKS 210
#define RATTLE_TICKS 45

enum { POSE_HEAP_STILL, POSE_HEAP_RATTLING };

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 14,
    .rest_ticks = 110,
    .warn_event = EVENT_RATTLE,
};

static void think(Game *game, Thing *jack) {
    ai_run(game, jack, &cycle);
    const Player *target =
        ai_just_began(jack, AI_STRIKE) ? ai_see(game, jack, AI_FULL_SIGHT, 3) : NULL;
    if (target) {
        shot_lob(game, jack, THING_KNUCKLE, ai_dx_ahead(jack, target, THROW_TICKS),
                 ai_dy(jack, target), THROW_TICKS);
        ai_event(game, jack, EVENT_WHOOSH);
    }
    if (jack->phase == AI_IDLE || jack->phase == AI_REST) {
        ai_trail(game, jack, WALK_SPEED);
        jack->pose = AI_IDLE;
    } else {
        ai_stand(game, jack);
    }
    const Player *player = ai_spot(game, jack, AI_FULL_SIGHT, 2);
    if (player) {
        ai_warn(game, jack, &cycle, player);
    }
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
              .traits = CREATURE | TRAIT_NO_BODY,
              .think = think,
              .on_end = collapse},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 44, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_KNUCKLEJACK, CREATURE_POSES},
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

DEFINE_KIND(KNUCKLE) = {
    .text = {.name = "KNUCKLE", .epitaph = "PELTED BY A KNUCKLEJACK"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_KNUCKLE, .poses = {2}, .frame_ticks = 3},
};
