#include "content/reactions/gush.h"

#include "game/sim/floor/liquids.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/sleep.h"

#define WELLING_TICKS 20 // a warning, and time for a blast to finish its crater
#define FALL_TICKS 3     // for each tile
#define RUN_TICKS 4
#define FILL_TICKS 16
#define LAVA_SLOWNESS 2
#define WIDEST_REACH_TILES 14 // each way; on ground that is wider, it soaks away
#define WASH_FORCE FIXED(3)

typedef struct {
    uint8_t volume; // in tiles
    bool has_basin;
    uint8_t fallen_tiles; // since the edge that it came over
} Gush;
KIND_STATE(Gush, gush_of);

void gush_start(Game *game, int x, int y, Spill spill) {
    const ThingKind kind = spill.liquid == TILE_LAVA ? THING_LAVA_GUSH : THING_WATER_GUSH;
    Thing *gush = things_add(&game->things, kind, tile_middle(x), tile_start(y + 1));
    if (gush) {
        gush_of(gush)->volume = (uint8_t)int_min(spill.volume, UINT8_MAX);
        gush->timer = WELLING_TICKS;
        chain_pass(game, gush, spill.blame);
    }
}

static unsigned liquid_of(const Thing *gush) {
    return gush->kind == THING_LAVA_GUSH ? TILE_LAVA : TILE_WATER;
}

static void wait_for(Thing *gush, int ticks) {
    gush->timer = (uint8_t)(liquid_of(gush) == TILE_LAVA ? LAVA_SLOWNESS * ticks : ticks);
}

static void move_by(Thing *gush, int dx, int dy, int ticks) {
    gush->body.x += tile_start(dx);
    gush->body.y += tile_start(dy);
    gush_of(gush)->fallen_tiles = dy > 0 ? gush_of(gush)->fallen_tiles + 1 : 0;
    wait_for(gush, ticks);
}

typedef enum { END_WALL, END_DROP, END_NONE, END_ASLEEP } EndKind;

typedef struct {
    EndKind kind;
    int tiles; // that are wet on the way there
} End;

// Another liquid ahead counts as a drop, so that the two meet.
static End find_end(const Game *game, int x, int y, int way, unsigned liquid) {
    const TileMap *map = &game->terrain.map;
    for (int tiles = 0; tiles < WIDEST_REACH_TILES; tiles++) {
        const int column = x + way * (tiles + 1);
        if (!wake_has_tile(game, column, y)) {
            return (End){END_ASLEEP, tiles};
        }
        const unsigned here = tilemap_layers(map, column, y);
        if (here & TILE_BLOCKING) {
            // A dry slope that rises away from it is the shore, and is wetted too.
            const Tile shore = way > 0 ? TILE_SLOPE_RIGHT : TILE_SLOPE_LEFT;
            return (End){END_WALL, tiles + (tilemap_at(map, column, y) == shore)};
        }
        if ((here & TILE_LIQUID) ||
            !(tilemap_layers(map, column, y + 1) & (TILE_BLOCKING | liquid))) {
            return (End){END_DROP, tiles};
        }
    }
    return (End){END_NONE, WIDEST_REACH_TILES};
}

// Returns false once there is no more of it.
static bool fill_row(Game *game, Thing *gush, Box row) {
    Gush *state = gush_of(gush);
    const int width = row.right - row.left;
    if (2 * state->volume < width || !liquids_fill(game, row, liquid_of(gush))) {
        return false;
    }
    EACH_THING_IN (thing, &game->things,
                   ((Box){tile_start(row.left), tile_start(row.top), tile_start(row.right),
                          tile_start(row.bottom)})) {
        if (thing != gush && thing->health > 0 && liquid_of(gush) == TILE_LAVA) {
            chain_pass(game, thing, gush->blame);
        }
    }
    state->volume = (uint8_t)int_max(0, state->volume - width);
    state->has_basin = true;
    move_by(gush, 0, -1, FILL_TICKS);
    return state->volume > 0;
}

static bool run_along(Game *game, Thing *gush, int x, int y) {
    const End left = find_end(game, x, y, -1, liquid_of(gush));
    const End right = find_end(game, x, y, 1, liquid_of(gush));
    if (left.kind == END_ASLEEP || right.kind == END_ASLEEP) {
        return true; // it waits, so that where it goes never depends on where the players are
    }
    if (left.kind == END_WALL && right.kind == END_WALL) {
        return fill_row(game, gush, (Box){x - left.tiles, y, x + right.tiles + 1, y + 1});
    }
    if (gush_of(gush)->has_basin || (left.kind != END_DROP && right.kind != END_DROP)) {
        return false;
    }
    const bool goes_left =
        left.kind == END_DROP && (right.kind != END_DROP || left.tiles < right.tiles);
    gush->facing = goes_left ? -1 : 1;
    move_by(gush, gush->facing, 0, RUN_TICKS);
    return true;
}

// Returns false if it has ended.
static bool flow(Game *game, Thing *gush, int x, int y) {
    const TileMap *map = &game->terrain.map;
    const unsigned here = tilemap_layers(map, x, y);
    if ((here & TILE_LIQUID & ~liquid_of(gush)) != 0) {
        ai_event(game, gush, EVENT_SIZZLE);
        if (here & TILE_LAVA) {
            ai_event(game, gush, EVENT_CRASH);
            liquids_quench(game, x, y);
        }
    }
    if (here & (TILE_BLOCKING | TILE_LIQUID)) {
        return false;
    }
    if (tilemap_layers(map, x, y + 1) & (TILE_BLOCKING | liquid_of(gush))) {
        return run_along(game, gush, x, y);
    }
    move_by(gush, 0, 1, FALL_TICKS);
    return true;
}

// Water sweeps things along and puts them out. Lava lights them.
static void wash_over(Game *game, const Thing *gush) {
    const Box box = body_box(&gush->body);
    if (liquid_of(gush) == TILE_LAVA) {
        harm_area(game, box_grown(box, 0, FIXED(1)),
                  (Blow){.cause = CAUSE_FIRE, .ignites = true, .blame = gush->blame}, gush, 0);
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        if (box_overlaps(box, body_box(&game->players[i].mover.body))) {
            game->players[i].burn_ticks = 0;
        }
    }
    EACH_THING_IN (thing, &game->things, box) {
        thing->burn_ticks = 0;
        if (thing->kind == THING_FLAME || thing_has(thing, TRAIT_FIERY)) {
            ai_event(game, thing, EVENT_SIZZLE);
            chain_pass(game, thing, thing->kind == THING_FLAME ? BLAME_NOBODY : gush->blame);
            harm_destroy(game, thing);
        }
    }
    const Blow wave = {.from_x = gush->body.x - gush->facing * TILE_SIZE,
                       .force = WASH_FORCE,
                       .stun_ticks = 10,
                       .blame = gush->blame};
    harm_area(game, box, wave, gush, ALL_PLAYERS);
}

static void think(Game *game, Thing *gush) {
    chain_blame(gush, gush->blame);
    if (gush->timer > 0) {
        gush->timer--;
    } else if (flow(game, gush, tile_containing(gush->body.x), tile_containing(gush->body.y) - 1)) {
        wash_over(game, gush);
    } else {
        ai_event(game, gush, EVENT_SPLASH);
        things_remove(&game->things, gush);
        return;
    }
    // The stream is drawn from `home`, which sleep forgets.
    gush->home_x = (uint16_t)tile_containing(gush->body.x);
    gush->home_y = (uint16_t)(tile_containing(gush->body.y) - 1 - gush_of(gush)->fallen_tiles);
}

DEFINE_KIND(WATER_GUSH) = {
    .text = {.name = "FLOOD WATER"},
    .rules = {.size_px = {12, 10}, .worth = 200, .traits = TRAIT_FIXED, .think = think},
    .look = {.sprite = SPRITE_GUSH, .tether = SPRITE_WATER_STREAM, .poses = {2}, .frame_ticks = 3},
};

DEFINE_KIND(LAVA_GUSH) = {
    .text = {.name = "RUNNING LAVA"},
    .rules = {.size_px = {12, 10}, .worth = 200, .traits = TRAIT_FIXED, .think = think},
    .look = {.sprite = SPRITE_GUSH,
             .tether = SPRITE_LAVA_STREAM,
             .frame = 2,
             .poses = {2},
             .frame_ticks = 5,
             .light_px = 40},
};

DEFINE_FEATURE(GUSHES) = {.on_breach = gush_start};
