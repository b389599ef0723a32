// A pool of entities: whatever moves or acts, other than the players. The game declares its own
// struct, which starts with ENTITY_FIELDS, and a pool of up to 256 of them, which starts all zero.
//
//     #include "engine/entities/pool.h"
//
//     typedef struct {
//         ENTITY_FIELDS;
//         int32_t value;
//     } Coin;
//     typedef POOL_OF(Coin, 32) Coins;
//
//     void drop_coin(Coins *coins, Body body) {
//         pool_add(POOL(coins), &(Coin){.body = body, .kind = 1, .value = 5});
//     }
//
//     int collect(Coins *coins, const Body *player) {
//         int total = 0;
//         PoolSearch search = pool_search(POOL(coins), body_box(player));
//         for (Coin *coin; (coin = pool_search_next(POOL(coins), &search));) {
//             total += coin->value;
//             pool_remove(POOL(coins), coin);
//         }
//         return total;
//     }
//
// To visit them all, loop over `list` up to `end`, and skip those whose kind is ENTITY_NONE. An
// entity never moves within `list`. Everything is inline, so it compiles as if written for one
// type.
#pragma once

#include "engine/world/body.h"

// The game's own number for a kind of entity.
typedef uint16_t EntityKind;
#define ENTITY_NONE 0

// A reference that the state may hold. Once its entity is removed it finds nothing, rather than
// another entity, until that entry of the list has been used 255 more times. 0 is none.
typedef uint16_t EntityId;

#define ENTITY_FIELDS                                                                              \
    Body body;                                                                                     \
    uint16_t home_x, home_y; /* the slot that it woke from: see waking.h */                        \
    EntityKind kind;                                                                               \
    uint8_t generation; /* changes each time that this entry of the list is used */                \
    bool untouched      /* its slot could make it again, so it need not be stored */

// The start of any game's entity.
typedef struct MAY_ALIAS {
    ENTITY_FIELDS;
} Entity;

#define POOL_MAX_CAPACITY 256 // the low byte of an id is an index
#define POOL_COLUMNS 64
#define POOL_WORDS(capacity) (((capacity) + 63) / 64)

// `columns` is the index that searches use: for each column of tiles, a bit for each entity that
// has lately been in it. Columns that are POOL_COLUMNS apart share their bits.
#define POOL_OF(Type, capacity)                                                                    \
    struct {                                                                                       \
        Type list[capacity];                                                                       \
        int32_t end; /* every entry from here on is free */                                        \
        int32_t count;                                                                             \
        uint64_t columns[POOL_COLUMNS * POOL_WORDS(capacity)];                                     \
        _Static_assert((capacity) <= POOL_MAX_CAPACITY, "too many for an id");                     \
        _Static_assert(sizeof(Type) * (capacity) % 8 == 0, "an odd capacity would leave padding"); \
        _Static_assert(offsetof(Type, body) == 0, "ENTITY_FIELDS must come first");                \
    }

// How the engine sees a pool of any type. It holds pointers, so make it afresh for each call.
typedef struct {
    void *list;
    int32_t *end, *count;
    uint64_t *columns;
    int entity_bytes, capacity;
} EntityPool;

#define POOL(pool)                                                                                 \
    ((EntityPool){(pool)->list, &(pool)->end, &(pool)->count, (pool)->columns,                     \
                  (int)sizeof(pool)->list[0], COUNT_OF((pool)->list)})

static inline Entity *pool_at(EntityPool pool, int index) {
    return (Entity *)((uint8_t *)pool.list + index * pool.entity_bytes);
}

static inline int pool_index_of(EntityPool pool, const void *entity) {
    return (int)((size_t)((const uint8_t *)entity - (uint8_t *)pool.list) /
                 (size_t)pool.entity_bytes);
}

// --- The index ---

static inline uint64_t *pool_column(EntityPool pool, int x) {
    return &pool.columns[(x & (POOL_COLUMNS - 1)) * POOL_WORDS(pool.capacity)];
}

// Call it after moving an entity sideways, or a search may miss it.
static inline void pool_note_place(EntityPool pool, const void *entity) {
    const unsigned index = (unsigned)pool_index_of(pool, entity);
    const Box box = body_box(&((const Entity *)entity)->body);
    for (int x = tile_containing(box.left); x <= tile_containing(box.right); x++) {
        pool_column(pool, x)[index / 64] |= (uint64_t)1 << index % 64;
    }
}

// Forgets where entities used to be. Call it every few ticks, to keep searches short.
static inline void pool_reindex(EntityPool pool) {
    bytes_fill(pool.columns, 0, sizeof(uint64_t[POOL_COLUMNS]) * (size_t)POOL_WORDS(pool.capacity));
    for (int i = 0; i < *pool.end; i++) {
        if (pool_at(pool, i)->kind != ENTITY_NONE) {
            pool_note_place(pool, pool_at(pool, i));
        }
    }
}

// --- Adding and removing ---

// Copies an entity into the first free entry, and returns that, or NULL if the pool is full.
static inline void *pool_add(EntityPool pool, const void *first_state) {
    if (*pool.count == pool.capacity) {
        return NULL;
    }
    int index = *pool.count == *pool.end ? *pool.end : 0;
    while (pool_at(pool, index)->kind != ENTITY_NONE) {
        index++;
    }
    Entity *entity = pool_at(pool, index);
    const uint8_t generation = (uint8_t)(entity->generation % UINT8_MAX + 1); // never 0
    bytes_copy(entity, first_state, (size_t)pool.entity_bytes);
    entity->generation = generation;
    ++*pool.count;
    *pool.end = int_max(*pool.end, index + 1);
    pool_note_place(pool, entity);
    return entity;
}

static inline void pool_remove(EntityPool pool, void *removed) {
    Entity *entity = removed;
    CHECK(entity->kind != ENTITY_NONE);
    const uint8_t generation = entity->generation;
    bytes_fill(entity, 0, (size_t)pool.entity_bytes);
    entity->generation = generation;
    --*pool.count;
    while (*pool.end > 0 && pool_at(pool, *pool.end - 1)->kind == ENTITY_NONE) {
        --*pool.end;
    }
}

// --- Finding ---

static inline EntityId pool_id(EntityPool pool, const void *entity) {
    return (EntityId)(((const Entity *)entity)->generation << 8 | pool_index_of(pool, entity));
}

// Returns NULL if the entity has gone, or is asleep: it wakes with another id.
static inline void *pool_find(EntityPool pool, EntityId id) {
    CHECK((id & 0xFF) < pool.capacity);
    Entity *entity = pool_at(pool, id & 0xFF);
    return entity->kind != ENTITY_NONE && entity->generation == id >> 8 ? entity : NULL;
}

// A search for the entities that overlap a box. They come in the order of the list, and may be
// added and removed meanwhile.
typedef struct {
    Box box;
    uint64_t untried[POOL_WORDS(POOL_MAX_CAPACITY)];
} PoolSearch;

static inline PoolSearch pool_search(EntityPool pool, Box box) {
    PoolSearch search = {.box = box};
    for (int x = tile_containing(box.left); x <= tile_containing(box.right); x++) {
        for (int i = 0; i < POOL_WORDS(pool.capacity); i++) {
            search.untried[i] |= pool_column(pool, x)[i];
        }
    }
    return search;
}

// Returns NULL when there are no more.
static inline void *pool_search_next(EntityPool pool, PoolSearch *search) {
    for (int i = 0; i < POOL_WORDS(pool.capacity); i++) {
        for (uint64_t *bits = &search->untried[i]; *bits;) {
            Entity *entity = pool_at(pool, 64 * i + __builtin_ctzll(*bits));
            *bits &= *bits - 1;
            if (box_overlaps(search->box, body_box(&entity->body)) && entity->kind != ENTITY_NONE) {
                return entity;
            }
        }
    }
    return NULL;
}
