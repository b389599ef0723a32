#include "content/reactions/fire.h"

#include "game/sim/floor/dig.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/climbable.h"
#include "game/sim/things/reach.h"
#include "game/sim/things/sleep.h"

#define CATCHING_TICKS 18 // between the times that a flame lights what is near it
#define LIFE_TICKS (5 * CATCHING_TICKS)
#define FEET_DEPTH FIXED(3) // in its tile
#define REACH_TILES 2       // of all that a flame can touch or break

static int row_of(const Thing *flame) {
    return tile_containing(flame->body.y);
}

static bool has_room_for_flame(const Game *game, int x, int y) {
    int flames = 0;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind != THING_FLAME) {
            continue;
        }
        if (tile_containing(thing->body.x) == x && row_of(thing) == y) {
            return false;
        }
        flames++;
    }
    return flames < MOST_FLAMES && game->things.count < MAX_THINGS - THINGS_RESERVED / 2;
}

static bool is_wet(const Game *game, int x, int y) {
    const TileMap *map = &game->terrain.map;
    return (tilemap_layers(map, x, y) | tilemap_layers(map, x, y - 1)) & TILE_WATER;
}

// A flame that another has lit is the same link of a chain as that one.
static void light(Game *game, int x, int y, Blame blame, bool is_new_link) {
    if (!wake_has_tile(game, x, y) || is_wet(game, x, y) || !has_room_for_flame(game, x, y)) {
        return;
    }
    Thing *flame =
        things_add(&game->things, THING_FLAME, tile_middle(x), tile_start(y) + FEET_DEPTH);
    ai_event(game, flame, EVENT_IGNITE);
    if (is_new_link) {
        chain_pass(game, flame, blame);
    } else {
        chain_blame(flame, blame);
    }
}

void fire_start(Game *game, int x, int y, Blame blame) {
    light(game, x, y, blame, true);
}

// Ropes hang down from their hooks, so they are looked for from above.
static Box search_box(int x, int y) {
    Box box = tile_box(x, y);
    box.top -= tile_start(CLIMBABLE_MOST_TILES);
    return box;
}

static bool is_tinder_in(const Thing *thing, int x, int y) {
    if (!thing_has(thing, TRAIT_TINDER)) {
        return false;
    }
    const Box box =
        thing_has(thing, TRAIT_CLIMBABLE) ? climbable_box(thing) : body_box(&thing->body);
    return box_overlaps(box, tile_box(x, y));
}

static bool has_tinder(Game *game, int x, int y) {
    EACH_THING_IN (thing, &game->things, search_box(x, y)) {
        if (is_tinder_in(thing, x, y)) {
            return true;
        }
    }
    return false;
}

static void heat_tile(Game *game, int x, int y, Box source, Box area, Blame blame,
                      bool is_new_link) {
    // Footing would never burn away, and so would burn for ever.
    const unsigned traits = blame && !dig_is_footing(game, x, y)
                                ? tile_traits(tilemap_at(&game->terrain.map, x, y))
                                : 0;
    const bool takes = (traits & (TILE_BURNS | TILE_MELTS)) || has_tinder(game, x, y);
    if (!takes || !reach_is_clear(&game->terrain, source, box_clipped(tile_box(x, y), area))) {
        return;
    }
    if (!(traits & TILE_MELTS)) {
        light(game, x, y, blame, is_new_link);
    } else if (dig_tile(game, x, y, blame)) {
        events_add(&game->events, EVENT_SIZZLE, 0, tile_middle(x), tile_middle(y));
    }
}

static void heat(Game *game, Box source, Box area, Blame blame, bool is_new_link) {
    for (int y = tile_containing(area.top); tile_start(y) < area.bottom; y++) {
        for (int x = tile_containing(area.left); tile_start(x) < area.right; x++) {
            if (wake_has_tile(game, x, y)) {
                heat_tile(game, x, y, source, area, blame, is_new_link);
            }
        }
    }
}

void fire_spread(Game *game, Box source, Box area, Blame blame) {
    heat(game, source, area, blame, true);
}

// A rope loses all that hung from the burnt part.
static void use_up_fuel(Game *game, int x, int y, Blame blame) {
    EACH_THING_IN (thing, &game->things, search_box(x, y)) {
        if (!is_tinder_in(thing, x, y)) {
            continue;
        }
        const int kept = thing_has(thing, TRAIT_CLIMBABLE) ? y - climbable_top_row(thing) : 0;
        if (kept > 0) {
            thing->phase = (uint8_t)kept;
            thing->timer = 0;
        } else {
            things_remove(&game->things, thing);
        }
    }
    if (blame && (tile_traits(tilemap_at(&game->terrain.map, x, y)) & TILE_BURNS)) {
        dig_tile(game, x, y, blame);
    }
}

static void burn(Game *game, const Thing *flame, int x, int y) {
    const Box source = body_box(&flame->body);
    const bool on_rock = tilemap_layers(&game->terrain.map, x, y) & TILE_SOLID;
    const Box own = on_rock ? source : box_including(source, tile_box(x, y));
    heat(game, own, box_grown(own, FIXED(2), FIXED(2)), flame->blame, false);
    const Blow scorch = {.cause = CAUSE_FIRE, .ignites = true, .blame = flame->blame};
    harm_area(game, box_grown(own, -FIXED(1), 0), scorch, flame, 0);
}

// It waits until all that it could reach is awake, so that nothing is spared by being asleep.
static void think(Game *game, Thing *flame) {
    const int x = tile_containing(flame->body.x);
    const int y = row_of(flame);
    const Blame blame = flame->blame;
    chain_blame(flame, blame);
    const bool acts = (flame->timer + 1) % CATCHING_TICKS == 0;
    if (acts &&
        !wake_covers(game, box_grown((Box){x, y, x + 1, y + 1}, REACH_TILES, REACH_TILES))) {
        return;
    }
    if (is_wet(game, x, y)) {
        ai_event(game, flame, EVENT_SIZZLE);
        things_remove(&game->things, flame);
    } else if (++flame->timer >= LIFE_TICKS) {
        things_remove(&game->things, flame);
        use_up_fuel(game, x, y, blame);
    } else if (acts) {
        burn(game, flame, x, y);
    }
}

DEFINE_KIND(FLAME) = {
    .text = {.name = "FIRE", .entry = "RUNS ALONG PLANKS, ROPES AND WEBS, AND MELTS ICE."},
    .rules = {.size_px = {14, 12}, .worth = 200, .traits = TRAIT_FIXED, .think = think},
    .look = {.sprite = SPRITE_TILE_FIRE, .poses = {4}, .frame_ticks = 5, .light_px = 40},
};

DEFINE_FEATURE(FIRE) = {.on_fire = fire_spread};
