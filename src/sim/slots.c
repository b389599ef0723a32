#include "sim/slots.h"

#include "core/hash.h"
#include "sim/thing_kinds.h"

#define SAFE_TILES_X 8
#define SAFE_TILES_Y 6
#define SWIMMER_PERCENT 45
#define EMPTY_POT_PERCENT 40

// A slot has a pile to draw from, or one kind.
static const struct {
    uint16_t pile;
    uint8_t kind;
} slot_defs[TILE_KIND_COUNT - TILE_FIRST_SLOT] = {
#define SLOT(name) [TILE_SLOT_##name - TILE_FIRST_SLOT]
    SLOT(DART_LEFT) = {.pile = PILE_WALL},    SLOT(DART_RIGHT) = {.pile = PILE_WALL},
    SLOT(WALKER) = {.pile = PILE_WALKER},     SLOT(FLYER) = {.pile = PILE_FLYER},
    SLOT(TREASURE) = {.pile = PILE_TREASURE}, SLOT(LOOSE) = {.pile = PILE_LOOSE},
    SLOT(CHEST) = {.pile = PILE_CHEST},       SLOT(IDOL) = {.kind = THING_IDOL},
    SLOT(KEY_1) = {.kind = THING_KEY_1},      SLOT(KEY_2) = {.kind = THING_KEY_2},
    SLOT(SWITCH) = {.kind = THING_SWITCH},    SLOT(HEALING) = {.kind = THING_HEART},
    SLOT(SUPPLIES) = {.kind = THING_CRATE},
};

static unsigned weight_of(const ThingDef *def, unsigned pile, unsigned chapters) {
    return (def->piles & pile) && (!def->chapters || (def->chapters & chapters)) ? def->weight : 0;
}

// Each floor of the Abyss takes in the kinds of one more chapter.
static unsigned chapters_of(const FloorPlan *plan) {
    const unsigned own = 1U << plan->spec.chapter;
    return plan->spec.chapter == CHAPTER_ABYSS
               ? own | ((2U << int_min(plan->number, CHAPTER_FOUNDRY)) - 1)
               : own;
}

ThingKind slots_draw(const Game *game, unsigned pile, uint32_t luck) {
    const unsigned chapters = chapters_of(&game->plan);
    unsigned total = 0;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        total += weight_of(&thing_defs[kind], pile, chapters);
    }
    ThingKind kind = THING_NONE;
    for (int left = total ? (int)(luck % total) : -1; left >= 0;) {
        left -= (int)weight_of(&thing_defs[++kind], pile, chapters);
    }
    return kind;
}

ThingKind slots_kind(const Game *game, Tile slot, int x, int y) {
    const FloorPlan *plan = &game->plan;
    const uint32_t luck = hash_place(plan->seed, x, y);
    const int index = (int)tile_kind(slot) - TILE_FIRST_SLOT;
    const unsigned pile = slot_defs[index].pile;
    const bool swimmer = pile && (slot & TILE_WATER) && (luck >> 20) % 100 < SWIMMER_PERCENT;
    ThingKind kind = swimmer ? slots_draw(game, PILE_SWIMMER, luck) : slot_defs[index].kind;
    if (kind == THING_NONE) {
        kind = slots_draw(game, pile, luck);
    }
    if (plan->spec.builder == BUILDER_TUTORIAL && (thing_defs[kind].traits & TRAIT_HOSTILE)) {
        kind = tile_kind(slot) == TILE_SLOT_WALKER ? THING_GRUB : THING_NONE;
    }
    kind = folk_slot_kind(game, tile_kind(slot), x, y,
                          omen_slot_kind(game, tile_kind(slot), luck, kind));
    const bool by_entrance = int_abs(x - plan->entrance_x) <= SAFE_TILES_X &&
                             int_abs(y - plan->entrance_y) <= SAFE_TILES_Y;
    const bool hostile = thing_defs[kind].traits & TRAIT_HOSTILE;
    return hostile && (game->run.calm || by_entrance) ? THING_NONE : kind;
}

void slots_wake(Game *game, ThingKind kind, TileKind slot, int x, int y) {
    const uint32_t luck = hash_mix(hash_place(game->plan.seed, x, y), 1);
    const Fixed feet = slot == TILE_SLOT_FLYER ? tile_start(y) + FIXED(thing_defs[kind].height_px)
                                               : tile_start(y + 1);
    Thing *thing = things_add(&game->things, kind, tile_middle(x), feet);
    thing->untouched = true;
    thing->home_x = (uint16_t)x;
    thing->home_y = (uint16_t)y;
    if (thing_has(thing, TRAIT_CONTAINER)) {
        const bool pot = slot == TILE_SLOT_LOOSE;
        const bool empty = pot && (luck >> 20) % 100 < EMPTY_POT_PERCENT;
        thing->phase =
            empty ? THING_NONE : (uint8_t)slots_draw(game, pot ? PILE_IN_POT : PILE_IN_CRATE, luck);
    }
    if (slot == TILE_SLOT_DART_LEFT ||
        (thing_has(thing, TRAIT_LIVING) && slot != TILE_SLOT_DART_RIGHT && luck >> 31)) {
        thing->facing = -1;
    }
    folk_slot_woken(game, thing, slot);
}

ThingKind slots_buried(const Game *game, TileKind tile, int x, int y) {
    if (tile == TILE_ROCK_GEM) {
        return slots_draw(game, PILE_IN_ROCK, hash_place(game->plan.seed, x, y));
    }
    return tile == TILE_ROCK_GOLD ? THING_GOLD : THING_NONE;
}
