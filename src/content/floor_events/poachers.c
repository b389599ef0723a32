#include "content/define.h"

static ThingKind fill_slot(TileKind slot, uint32_t luck, ThingKind kind) {
    if (!(kind_traits(kind) & TRAIT_LIVING)) {
        return kind;
    }
    if (slot == TILE_SLOT_WALKER) {
        return luck % 4 == 0 ? THING_JACK_MINE : THING_SNARE;
    }
    return slot == TILE_SLOT_FLYER ? THING_PENDULUM : THING_NONE;
}

DEFINE_FLOOR_EVENT(POACHERS) = {
    .text = {.name = "POACHERS", .entry = "THE BEASTS ARE GONE. THE TRAPS ARE NOT."},
    .rules = {.fill_slot = fill_slot},
};
