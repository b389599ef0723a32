#include "tests/support/scene.h"

#include "engine/hash.h"
#include "game/gen/paint.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/explorer.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/wake.h"
#include "tests/support/picture.h"
#include "tests/support/testing.h"

#include <string.h>

Game scene;
static int event_counts[EVENT_KIND_COUNT];

static void place_mark(char mark, int x, int y) {
    TileMap *map = &scene.terrain.map;
    if (mark >= '1' && mark <= '4') {
        explorer_enter(&scene, &scene.players[mark - '1'], x, y);
        scene.players[mark - '1'].mover = mover_standing(tile_middle(x), tile_start(y + 1));
    } else if (mark == 'X' || mark == 'C') {
        tilemap_set(map, x, y, mark == 'X' ? TILE_EXIT : TILE_CHECKPOINT);
    } else if (mark == '<') {
        tilemap_set(map, x, y, TILE_DART_LEFT);
        tilemap_set(map, x - 1, y, TILE_SLOT_DART_LEFT);
    } else if (mark == '>') {
        tilemap_set(map, x, y, TILE_DART_RIGHT);
        tilemap_set(map, x + 1, y, TILE_SLOT_DART_RIGHT);
    }
}

void scene_draw(const char *picture) {
    uint8_t players = 0;
    while (strchr(picture, '1' + players)) {
        players++;
    }
    ZERO(scene);
    ZERO(event_counts);
    game_start(&scene, (RunSetup){.seed = 1, .floor = 1, .player_count = players});
    scene.phase = PHASE_PLAYING;
    scene.terrain = *picture_terrain(picture);
    scene.plan.entrance_x = UINT16_MAX; // far off, so that every slot is filled
    scene.plan.width = scene.terrain.map.width;
    scene.plan.height = scene.terrain.map.height;
    const Picture *marks = picture_read(picture);
    for (int i = 0; i < marks->width * marks->height; i++) {
        place_mark(marks->marks[i], i % marks->width, i / marks->width);
    }
    wake_step(&scene);
}

void scene_generate(RunSetup setup) {
    ZERO(event_counts);
    game_start(&scene, setup);
    scene_hold(0, ARRIVING_TICKS);
    assert_int_equal(scene.phase, PHASE_PLAYING);
}

FloorEventKind scene_floor_event_of(uint32_t seed, FloorId floor, bool calm) {
    scene.run = (RunSetup){.player_count = 1, .calm = calm};
    ZERO(scene.floor_event);
    plan_make(&scene.plan, seed, floor);
    floor_event_choose(&scene);
    return scene.floor_event.kind;
}

Thing *scene_add(ThingKind kind, int x, int y) {
    Thing *thing = things_add(&scene.things, kind, tile_middle(x), tile_start(y + 1));
    assert_non_null(thing);
    return thing;
}

Thing *scene_add_blamed(ThingKind kind, int x, int y) {
    Thing *thing = scene_add(kind, x, y);
    chain_blame(thing, 1);
    return thing;
}

void scene_step(const Input inputs[MAX_PLAYERS]) {
    scene.events.count = 0;
    game_step(&scene, inputs);
    for (int i = 0; i < scene.events.count; i++) {
        event_counts[scene.events.list[i].kind]++;
    }
}

void scene_hold(Input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        scene_step((const Input[MAX_PLAYERS]){input});
    }
}

void scene_tap(Input input) {
    scene_hold(input, 1);
    scene_hold(0, 1);
}

void scene_next_floor(void) {
    game_leave_floor(&scene);
    HOLD_UNTIL(0, scene.phase == PHASE_PLAYING)
}

int scene_events(EventKind kind) {
    return event_counts[kind];
}

int scene_count(ThingKind kind) {
    int count = 0;
    for (int i = 0; i < MAX_THINGS; i++) {
        count += scene.things.list[i].kind == kind;
    }
    return count;
}

Thing *scene_find(ThingKind kind) {
    for (int i = 0; i < MAX_THINGS; i++) {
        if (scene.things.list[i].kind == kind) {
            return &scene.things.list[i];
        }
    }
    fail_msg("no thing of kind %d is awake", kind);
    return NULL;
}

static bool is_open(int x, int y) {
    static Tile chunk[CHUNK_TILES];
    if (!box_contains(tilemap_bounds(&scene.terrain.map), x, y)) {
        return false;
    }
    paint_chunk(chunk, &scene.plan, x / CHUNK_SIDE, y / CHUNK_SIDE);
    return chunk[y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE] == TILE_AIR;
}

static void put_player(int player, int x, int y) {
    Player *moved = &scene.players[player];
    moved->health = UINT8_MAX;
    explorer_enter(&scene, moved, x, y);
    stream_step(&scene, true);
    wake_step(&scene);
}

void scene_warp(int player, int x, int y) {
    int ring = 0;
    int at = 0;
    while (!is_open(x - ring + at % (2 * ring + 1), y - ring + at / (2 * ring + 1))) {
        if (++at == (2 * ring + 1) * (2 * ring + 1)) {
            at = 0;
            ring = ring < 4 ? ring + 1 : ring * 3 / 2;
        }
    }
    put_player(player, x - ring + at % (2 * ring + 1), y - ring + at / (2 * ring + 1));
}

void scene_warp_to_exit(int player, bool side) {
    put_player(player, side ? scene.plan.side_exit_x : scene.plan.exit_x, scene.plan.exit_y);
}

void scene_load_all(void) {
    for (int y = 0; y * CHUNK_SIDE < scene.plan.height; y++) {
        for (int x = 0; x * CHUNK_SIDE < scene.plan.width; x++) {
            if (!tilemap_has_chunk(&scene.terrain.map, x, y)) {
                stream_load(&scene, x, y);
            }
        }
    }
}

uint32_t scene_hash(void) {
    return hash_words(&scene, offsetof(Game, events));
}
