#include "content/define.h"
#include "game/sim/curse.h"
#include "game/sim/things/ai_senses.h"

// It borrows the floor event's hook, on floors where that is not at work already.
static void raise_grudge(Game *game, const Thing *was) {
    if (thing_is_creature(was) && game->floor_event.kind != FLOOR_EVENT_RESTLESS_DEAD &&
        !game->arena.boss && ai_in_sight(game, was) && rng_range(&game->rng, 0, 2) == 0) {
        floor_event_rules(FLOOR_EVENT_RESTLESS_DEAD).on_kill(game, was);
    }
}

DEFINE_CURSE(SPITE) = {
    .text = {.name = "SPITE", .entry = "ONE CREATURE IN TWO THAT YOU KILL RISES WITH A GRUDGE."},
    .rules = {.on_end = raise_grudge},
};
