#include "game/sim/floor/spawn_tables.h"

#include "engine/hash.h"
#include "game/chapter.h"
#include "game/gen/caves/regions.h"
#include "game/sim/feature.h"
#include "game/sim/things/kind.h"

#define SAFE_TILES_X 8
#define SAFE_TILES_Y 6
#define SWIMMER_PERCENT 45
#define EMPTY_POT_PERCENT 40
#define WHERE_DANGERS_GO (SPAWN_ON_GROUND | SPAWN_UNDER_ROOF | SPAWN_ON_WALL | SPAWN_IN_WATER)

// A slot draws its kind, or has the one with a job.
#define SLOT(name) [TILE_SLOT_##name - TILE_FIRST_SLOT]
static const struct {
    uint16_t where, job;
} slot_defs[TILE_KIND_COUNT - TILE_FIRST_SLOT] = {
    SLOT(DART_LEFT) = {.where = SPAWN_ON_WALL},
    SLOT(DART_RIGHT) = {.where = SPAWN_ON_WALL},
    SLOT(WALKER) = {.where = SPAWN_ON_GROUND},
    SLOT(FLYER) = {.where = SPAWN_UNDER_ROOF},
    SLOT(TREASURE) = {.where = SPAWN_AS_TREASURE},
    SLOT(LOOSE) = {.where = SPAWN_AS_LOOSE},
    SLOT(CHEST) = {.where = SPAWN_AS_CHEST},
    SLOT(PRIZE) = {.where = SPAWN_AS_PRIZE},
    SLOT(IDOL) = {.job = JOB_IDOL},
    SLOT(KEY_1) = {.job = JOB_KEY_1},
    SLOT(KEY_2) = {.job = JOB_KEY_2},
    SLOT(SWITCH) = {.job = JOB_SWITCH},
    SLOT(HEALING) = {.job = JOB_HEALING},
    SLOT(SUPPLIES) = {.job = JOB_SUPPLIES},
};

bool spawn_is_deep_enough(const FloorPlan *plan, ThingKind kind) {
    return plan->spec.mode == RUN_ABYSS || plan->spec.mode == RUN_VERSUS ||
           plan->number >= kind_spawns(kind).first_floor;
}

void spawn_table_build(Game *game) {
    SpawnTable *table = &game->spawn_table;
    const unsigned chapters = chapter_spawn_sources(game->plan.spec.chapter, game->plan.number);
    ZERO(*table);
    for (int place = 1; place < kind_count && table->count < MAX_SPAWNS; place++) {
        const ThingKind kind = kind_at(place);
        const KindSpawns spawns = kind_spawns(kind);
        const bool distracts =
            game->plan.spec.builder == BUILDER_TUTORIAL && (kind_traits(kind) & TRAIT_RISKY);
        if (spawns.where && !distracts && spawn_is_deep_enough(&game->plan, kind) &&
            (!spawns.chapters || (spawns.chapters & chapters))) {
            table->list[table->count++] = (Spawn){
                .kind = kind & 0x3FFU, .where = spawns.where & 0x3FFFU, .weight = spawns.weight};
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

// Each region of a cave has only its own chapter's creatures and traps.
static ThingKind draw_in_region(const Game *game, unsigned where, uint32_t luck, int x) {
    const Chapter region = region_at(&game->plan, x);
    if (region == game->plan.spec.chapter || !(where & WHERE_DANGERS_GO)) {
        return spawn_draw(game, where, luck);
    }
    const unsigned chapters = 1U << region | chapter_spawns(region).also;
    const SpawnTable *table = &game->spawn_table;
    ThingKind drawn = THING_NONE;
    uint32_t total = 0;
    // Each in turn takes the place of the last by its share of the weight so far.
    for (int i = 0; i < table->count; i++) {
        const uint32_t weight = (uint32_t)weight_of(table->list[i], where);
        const unsigned homes = weight ? kind_spawns(table->list[i].kind).chapters : 0;
        if (weight && (!homes || (homes & chapters))) {
            total += weight;
            drawn = hash_mix(luck, (uint32_t)i) % total < weight ? table->list[i].kind : drawn;
        }
    }
    return drawn;
}

uint32_t spawn_count(const Game *game, unsigned where) {
    uint32_t count = 0;
    for (int i = 0; i < game->spawn_table.count; i++) {
        count += (game->spawn_table.list[i].where & where) != 0;
    }
    return count;
}

ThingKind spawn_pick(const Game *game, unsigned where, uint32_t place) {
    const uint32_t count = spawn_count(game, where);
    uint32_t left = count ? place % count : 0;
    for (int i = 0; i < game->spawn_table.count; i++) {
        const Spawn spawn = game->spawn_table.list[i];
        if ((spawn.where & where) && left-- == 0) {
            return spawn.kind;
        }
    }
    return THING_NONE;
}

// A chapter may have its own in place of the usual.
static ThingKind fixed_kind(const FloorPlan *plan, Job job) {
    if (job != JOB_HEALING && job != JOB_SUPPLIES) {
        return kind_for(job);
    }
    const ChapterSpawns spawns = chapter_spawns(plan->spec.chapter);
    const ThingKind own = job == JOB_HEALING ? spawns.healing : spawns.supplies;
    return own != THING_NONE ? own : kind_for(job);
}

// The two halves of a Versus arena get the same.
static uint32_t luck_at(const FloorPlan *plan, int x, int y) {
    return hash_place(plan->seed, plan->spec.builder == BUILDER_VERSUS ? versus_folded(x) : x, y);
}

ThingKind spawn_kind_in_slot(const Game *game, Tile slot, int x, int y) {
    const FloorPlan *plan = &game->plan;
    const uint32_t luck = luck_at(plan, x, y);
    const int index = (int)tile_kind(slot) - TILE_FIRST_SLOT;
    const unsigned where = slot_defs[index].where;
    const bool swimmer = where && (slot & TILE_WATER) && (luck >> 20) % 100 < SWIMMER_PERCENT;
    ThingKind kind = swimmer ? draw_in_region(game, SPAWN_IN_WATER, luck, x)
                             : fixed_kind(plan, slot_defs[index].job);
    if (kind == THING_NONE) {
        kind = draw_in_region(game, where, luck, x);
    }
    if (plan->spec.builder == BUILDER_TUTORIAL && (kind_traits(kind) & TRAIT_HOSTILE)) {
        kind = tile_kind(slot) == TILE_SLOT_WALKER ? chapter_spawns(plan->spec.chapter).tutorial_foe
                                                   : THING_NONE;
    }
    kind = floor_event_fill_slot(game, tile_kind(slot), luck, kind);
    EACH_FEATURE_HOOK (fill_slot) {
        kind = fill_slot(game, tile_kind(slot), x, y, kind);
    }
    const bool by_entrance = plan->spec.builder != BUILDER_VERSUS &&
                             int_abs(x - plan->entrance_x) <= SAFE_TILES_X &&
                             int_abs(y - plan->entrance_y) <= SAFE_TILES_Y;
    if (plan->spec.builder == BUILDER_ARENA &&
        (kind_traits(kind) & (TRAIT_HOSTILE | TRAIT_SOLID))) {
        return THING_NONE; // a boss fights alone, on a clear stage
    }
    const bool dangerous = kind_traits(kind) & (TRAIT_HOSTILE | TRAIT_RISKY);
    return dangerous && (game->run.calm || by_entrance) ? THING_NONE : kind;
}

void spawn_from_slot(Game *game, ThingKind kind, TileKind slot, int x, int y) {
    const uint32_t luck = hash_mix(luck_at(&game->plan, x, y), 1);
    const KindRules rules = kind_rules(kind);
    const Fixed feet =
        slot == TILE_SLOT_FLYER ? tile_start(y) + FIXED(rules.size_px.height) : tile_start(y + 1);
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
    EACH_FEATURE_HOOK (on_spawn) {
        on_spawn(game, thing, slot);
    }
    if (rules.on_spawn) {
        rules.on_spawn(game, thing);
    }
}

ThingKind spawn_kind_in_rock(const Game *game, TileKind tile, int x, int y) {
    if (tile == TILE_ROCK_GEM) {
        return spawn_draw(game, SPAWN_IN_ROCK, hash_place(game->plan.seed, x, y));
    }
    return tile == TILE_ROCK_GOLD ? kind_for(JOB_GOLD) : THING_NONE;
}
