#include "game/sim/floor/spawn_tables.h"

#include "content.h"
#include "engine/hash.h"
#include "game/sim/things/kind.h"

#define SAFE_TILES_X 8
#define SAFE_TILES_Y 6
#define SWIMMER_PERCENT 45
#define EMPTY_POT_PERCENT 40

// A slot has a pile to draw from, or one kind.
static const struct {
    uint16_t pile;
    ThingKind kind;
} slot_defs[TILE_KIND_COUNT - TILE_FIRST_SLOT] = {
#define SLOT(name) [TILE_SLOT_##name - TILE_FIRST_SLOT]
    SLOT(DART_LEFT) = {.pile = SPAWN_ON_WALL},    SLOT(DART_RIGHT) = {.pile = SPAWN_ON_WALL},
    SLOT(WALKER) = {.pile = SPAWN_ON_GROUND},     SLOT(FLYER) = {.pile = SPAWN_UNDER_ROOF},
    SLOT(TREASURE) = {.pile = SPAWN_AS_TREASURE}, SLOT(LOOSE) = {.pile = SPAWN_AS_LOOSE},
    SLOT(CHEST) = {.pile = SPAWN_AS_CHEST},       SLOT(IDOL) = {.kind = THING_IDOL},
    SLOT(KEY_1) = {.kind = THING_KEY_1},          SLOT(KEY_2) = {.kind = THING_KEY_2},
    SLOT(SWITCH) = {.kind = THING_SWITCH},        SLOT(HEALING) = {.kind = THING_HEART},
    SLOT(SUPPLIES) = {.kind = THING_CRATE},
};

// Each floor of the Abyss takes in the kinds of one more chapter.
static unsigned chapters_of(const FloorPlan *plan) {
    const unsigned own = 1U << plan->spec.chapter;
    return plan->spec.chapter == CHAPTER_ABYSS
               ? own | ((2U << int_min(plan->number, CHAPTER_FOUNDRY)) - 1)
               : own;
}

void spawn_table_build(Game *game) {
    SpawnTable *table = &game->spawn_table;
    const unsigned chapters = chapters_of(&game->plan);
    ZERO(*table);
    for (int place = 1; place < kind_count && table->count < MAX_SPAWNS; place++) {
        const ThingKind kind = kind_at(place);
        const KindSpawns spawns = kind_spawns(kind);
        if (spawns.where && (!spawns.chapters || (spawns.chapters & chapters))) {
            table->list[table->count++] = (Spawn){.kind = kind & 0x3FFU,
                                                  .where = spawns.where & 0x3FFFU,
                                                  .weight = (uint8_t)spawns.weight};
        }
    }
}

static int weight_of(Spawn spawn, unsigned where) {
    return spawn.where & where ? spawn.weight : 0;
}

ThingKind spawn_draw(const Game *game, unsigned where, uint32_t luck) {
    const SpawnTable *table = &game->spawn_table;
    uint32_t total = 0;
    for (int i = 0; i < table->count; i++) {
        total += (uint32_t)weight_of(table->list[i], where);
    }
    int left = total ? (int)(luck % total) : 0;
    for (int i = 0; i < table->count; i++) {
        left -= weight_of(table->list[i], where);
        if (left < 0) {
            return table->list[i].kind;
        }
    }
    return THING_NONE;
}

ThingKind spawn_kind_in_slot(const Game *game, Tile slot, int x, int y) {
    const FloorPlan *plan = &game->plan;
    const uint32_t luck = hash_place(plan->seed, x, y);
    const int index = (int)tile_kind(slot) - TILE_FIRST_SLOT;
    const unsigned pile = slot_defs[index].pile;
    const bool swimmer = pile && (slot & TILE_WATER) && (luck >> 20) % 100 < SWIMMER_PERCENT;
    ThingKind kind = swimmer ? spawn_draw(game, SPAWN_IN_WATER, luck) : slot_defs[index].kind;
    if (kind == THING_NONE) {
        kind = spawn_draw(game, pile, luck);
    }
    if (plan->spec.builder == BUILDER_TUTORIAL && (kind_traits(kind) & TRAIT_HOSTILE)) {
        kind = tile_kind(slot) == TILE_SLOT_WALKER ? THING_GRUB : THING_NONE;
    }
    kind = npcs_slot_kind(game, tile_kind(slot), x, y,
                          floor_event_slot_kind(game, tile_kind(slot), luck, kind));
    const bool by_entrance = int_abs(x - plan->entrance_x) <= SAFE_TILES_X &&
                             int_abs(y - plan->entrance_y) <= SAFE_TILES_Y;
    const bool hostile = kind_traits(kind) & TRAIT_HOSTILE;
    return hostile && (game->run.calm || by_entrance) ? THING_NONE : kind;
}

void spawn_from_slot(Game *game, ThingKind kind, TileKind slot, int x, int y) {
    const uint32_t luck = hash_mix(hash_place(game->plan.seed, x, y), 1);
    const Fixed feet = slot == TILE_SLOT_FLYER
                           ? tile_start(y) + FIXED(kind_rules(kind).size_px.height)
                           : tile_start(y + 1);
    Thing *thing = things_add(&game->things, kind, tile_middle(x), feet);
    thing->untouched = true;
    thing->home_x = (uint16_t)x;
    thing->home_y = (uint16_t)y;
    if (thing_has(thing, TRAIT_CONTAINER)) {
        const bool pot = slot == TILE_SLOT_LOOSE;
        const bool empty = pot && (luck >> 20) % 100 < EMPTY_POT_PERCENT;
        container_of(thing)->contents =
            empty ? THING_NONE : spawn_draw(game, pot ? SPAWN_IN_POT : SPAWN_IN_CRATE, luck);
    }
    if (slot == TILE_SLOT_DART_LEFT ||
        (thing_has(thing, TRAIT_LIVING) && slot != TILE_SLOT_DART_RIGHT && luck >> 31)) {
        thing->facing = -1;
    }
    npcs_slot_woken(game, thing, slot);
}

ThingKind spawn_kind_in_rock(const Game *game, TileKind tile, int x, int y) {
    if (tile == TILE_ROCK_GEM) {
        return spawn_draw(game, SPAWN_IN_ROCK, hash_place(game->plan.seed, x, y));
    }
    return tile == TILE_ROCK_GOLD ? THING_GOLD : THING_NONE;
}
