#include "game/gen/caves/caves.h"

#include "engine/rng.h"
#include "game/gen/caves/chamber.h"
#include "game/gen/caves/passage.h"
#include "game/gen/caves/seams.h"
#include "game/gen/paint.h"
#include "tests/support/testing.h"
#include "tools/audit/audit.h"

#define SEEDS 12

static WholeFloor *abyss(uint32_t seed, int floor) {
    return whole_floor_make(seed, floor_id(RUN_ABYSS, floor));
}

static int count_kind(const WholeFloor *floor, TileKind kind) {
    int count = 0;
    for (int i = 0; i < floor->width * floor->height; i++) {
        count += tile_kind(floor->tiles[i]) == kind;
    }
    return count;
}

static bool in_a_template(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    return room != NO_ROOM && !is_chamber(&plan->rooms[room]);
}

TEST(floors_are_full_size_and_pass_the_audit_however_deep) {
    static const int floors[] = {1, 2, 13, UINT16_MAX};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        g_autofree WholeFloor *floor = abyss(i % 2 ? UINT32_MAX : 0, floors[i]);
        assert_int_equal(floor->width, 512);
        assert_int_equal(floor->height, 256);
        assert_int_equal(count_kind(floor, TILE_EXIT), 1);
        assert_null(audit_floor(floor));
    }
}

TEST(the_audit_catches_a_holed_lake_and_a_creature_by_the_door) {
    g_autofree WholeFloor *floor = abyss(1, 1);
    const FloorPlan *plan = &floor->plan;
    const Pool *lake = &plan->pools[0];
    Tile *bank = &floor->tiles[lake->y * floor->width + lake->x - 1];
    *bank = TILE_AIR;
    g_autofree char *leak = audit_floor(floor);
    assert_true(leak && strstr(leak, "leak"));
    *bank = TILE_ROCK;

    // Outside the first chamber's own tiles, which are checked on every kind of floor.
    const Box zone = caves_safe_zone(plan);
    const int x = 2 * plan->entrance_x < floor->width ? zone.right - 1 : zone.left;
    floor->tiles[(zone.bottom - 1) * floor->width + x] = TILE_SLOT_WALKER;
    g_autofree char *threat = audit_floor(floor);
    assert_true(threat && strstr(threat, "within a screen"));
}

TEST(chunks_are_the_same_in_any_order) {
    g_autofree WholeFloor *floor = abyss(7, 3);
    for (int i = 0; i < CHUNK_COLUMNS * CHUNK_ROWS; i++) {
        const int chunk = i * 77 % (CHUNK_COLUMNS * CHUNK_ROWS);
        const int column = chunk % CHUNK_COLUMNS;
        const int row = chunk / CHUNK_COLUMNS;
        Tile tiles[CHUNK_TILES];
        paint_chunk(tiles, &floor->plan, column, row);
        for (int y = 0; y < CHUNK_SIDE; y++) {
            assert_memory_equal(
                &tiles[y * CHUNK_SIDE],
                &floor->tiles[(row * CHUNK_SIDE + y) * floor->width + column * CHUNK_SIDE],
                CHUNK_SIDE);
        }
    }
}

// A window that straddles four chunks has their borders in its middle, far from its own margin.
TEST(borders_line_up_as_if_there_were_none) {
    Rng rng = {1};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        g_autofree WholeFloor *floor = abyss(seed, 1 + 2 * (int)seed); // no boss is on an odd floor
        for (int i = 0; i < 400; i++) {
            const int left = rng_range(&rng, 1, floor->width - CHUNK_SIDE);
            const int top = rng_range(&rng, 1, floor->height - CHUNK_SIDE);
            Tile tiles[CHUNK_TILES];
            bytes_fill(tiles, TILE_ROCK, sizeof tiles);
            caves_paint(tiles, &floor->plan, left, top);
            for (int at = 0; at < CHUNK_TILES; at++) {
                const int x = left + at % CHUNK_SIDE;
                const int y = top + at / CHUNK_SIDE;
                if (tiles[at] != whole_floor_at(floor, x, y) &&
                    !in_a_template(&floor->plan, x, y)) {
                    fail_msg("seed %u: x=%d y=%d is %d from %d,%d but %d in its chunk", seed, x, y,
                             tiles[at], left, top, whole_floor_at(floor, x, y));
                }
            }
        }
    }
}

TEST(a_seam_that_crosses_an_edge_is_drawn_on_both_sides) {
    int crossings[TILE_KIND_COUNT] = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        Tile tiles[CHUNK_TILES];
        bytes_fill(tiles, TILE_ROCK, sizeof tiles);
        seams_paint(tiles, seed, 0, 0);
        for (int i = 0; i < 2 * 3 * 3; i++) {
            const int left = SEAM_SQUARE * (1 + i / 2 % 3);
            const int top = SEAM_SQUARE * (1 + i / 6);
            const Side side = i % 2 ? SIDE_LEFT : SIDE_TOP;
            const SeamEdge edge = seams_edge(seed, left, top, side);
            const int across = side == SIDE_LEFT ? 1 : CHUNK_SIDE;
            const int along = side == SIDE_LEFT ? CHUNK_SIDE : 1;
            for (int j = 0; j < SEAM_SQUARE; j++) {
                const Tile *inside = &tiles[top * CHUNK_SIDE + left + j * along];
                assert_int_equal(*inside, j == edge.along ? edge.colour : TILE_ROCK);
                assert_int_equal(inside[-across], *inside);
            }
            crossings[edge.colour]++;
        }
    }
    assert_true(crossings[TILE_ROCK_GOLD] > 100 && crossings[TILE_MASONRY] > 100);
}

TEST(seams_never_change_collision) {
    Rng rng = {2};
    for (uint32_t seed = 0; seed < 200; seed++) {
        Tile before[CHUNK_TILES];
        Tile after[CHUNK_TILES];
        for (int i = 0; i < CHUNK_TILES; i++) {
            before[i] = after[i] = i % 2 ? TILE_ROCK : (Tile)rng_range(&rng, 0, TILE_KIND_COUNT);
        }
        seams_paint(after, seed, 64, 32);
        for (int i = 0; i < CHUNK_TILES; i++) {
            assert_int_equal(tile_layers(after[i]), tile_layers(before[i]));
        }
    }
}

static void check_floor_line(const FloorPlan *plan, const Room *chamber, Heading heading) {
    Passage passage;
    passage_begin(&passage, plan, chamber, heading);
    passage_trace(&passage, caves_depth(plan), FLOOR_MAX_WIDTH);
    const int length = passage.right.hub.x - passage.left.hub.x;
    assert_int_equal(passage.floor[0], passage.left.hub.y);
    assert_int_equal(passage.floor[length], passage.right.hub.y);
    for (int i = 0; i < length; i++) {
        assert_true(int_abs(passage.floor[i + 1] - passage.floor[i]) <= MAX_STEP);
    }
}

TEST(every_floor_line_joins_its_ends_in_steps_that_can_be_jumped) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        FloorPlan plan;
        plan_make(&plan, seed, floor_id(RUN_ABYSS, 1 + (int)seed % 15));
        for (int i = 0; i < plan.room_count * HEADING_UP; i++) {
            if (is_chamber(&plan.rooms[i / HEADING_UP])) {
                check_floor_line(&plan, &plan.rooms[i / HEADING_UP], (Heading)(i % HEADING_UP));
            }
        }
    }
}

TEST(the_landmark_is_on_the_route_and_lamps_lead_from_every_chamber_toward_the_exit) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        FloorPlan plan;
        plan_make(&plan, seed, floor_id(RUN_ABYSS, 1));
        assert_true(plan.rooms[0].role == ROLE_LANDMARK && plan.rooms[0].on_path);
        for (int i = 1; i < plan.room_count; i++) {
            const Room *room = &plan.rooms[i];
            assert_int_equal(room->steps_left == 0, i == plan.exit_room);
            if (i != plan.exit_room && is_chamber(room)) {
                const PortSet marked =
                    room->open >> CHAMBER_SIGNPOSTS & room->open & ((1 << HEADING_COUNT) - 1);
                assert_int_equal(__builtin_popcount(marked), 1);
                const int next = chamber_beside(&plan, room, (Heading)__builtin_ctz(marked));
                assert_int_equal(plan.rooms[next].steps_left, room->steps_left - 1);
            }
        }
    }
}

TEST(only_the_landmark_and_the_vaults_use_up_a_design) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        FloorPlan plan;
        plan_make(&plan, seed, floor_id(RUN_ABYSS, 1));
        int unexplained = 0;
        for (int i = 0; i < COUNT_OF(plan.designs_used); i++) {
            unexplained += __builtin_popcount(plan.designs_used[i]);
        }
        for (int i = 0; i < plan.room_count; i++) {
            unexplained -= !is_chamber(&plan.rooms[i]);
        }
        assert_int_equal(unexplained, 0);
    }
}

// Some of the Mines' rooms of a vault's size have only high ports.
TEST(a_room_that_a_tunnel_could_not_end_at_is_never_picked) {
    FloorPlan plan;
    plan_start(&plan, 1, floor_id(RUN_CAMPAIGN, 1));
    const TemplateQuery query = template_query(ROLE_PLAIN, 2, 1);
    const PortSet low_lanes =
        2U << port_first(2, 1, SIDE_LEFT) | 2U << port_first(2, 1, SIDE_RIGHT);
    for (int i = 0; i < 100; i++) {
        TemplateEntry entry;
        assert_true(catalog_pick(&plan, &query, &entry));
        assert_int_equal(entry.ways_in & entry.ways_out & low_lanes, low_lanes);
    }
}

TEST(deeper_floors_have_more_creatures_and_spikes) {
    static const int floors[] = {1, 5, 13}; // which share a pacing curve
    int last_creatures = 0;
    int last_spikes = 0;
    for (int i = 0; i < COUNT_OF(floors); i++) {
        int creatures = 0;
        int spikes = 0;
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            g_autofree WholeFloor *floor = abyss(seed, floors[i]);
            creatures += count_kind(floor, TILE_SLOT_WALKER) + count_kind(floor, TILE_SLOT_FLYER);
            spikes += count_kind(floor, TILE_SPIKES);
        }
        assert_true(creatures > last_creatures * 5 / 4);
        assert_true(spikes > last_spikes * 5 / 4);
        last_creatures = creatures;
        last_spikes = spikes;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_are_full_size_and_pass_the_audit_however_deep),
        cmocka_unit_test(the_audit_catches_a_holed_lake_and_a_creature_by_the_door),
        cmocka_unit_test(chunks_are_the_same_in_any_order),
        cmocka_unit_test(borders_line_up_as_if_there_were_none),
        cmocka_unit_test(a_seam_that_crosses_an_edge_is_drawn_on_both_sides),
        cmocka_unit_test(seams_never_change_collision),
        cmocka_unit_test(every_floor_line_joins_its_ends_in_steps_that_can_be_jumped),
        cmocka_unit_test(
            the_landmark_is_on_the_route_and_lamps_lead_from_every_chamber_toward_the_exit),
        cmocka_unit_test(only_the_landmark_and_the_vaults_use_up_a_design),
        cmocka_unit_test(a_room_that_a_tunnel_could_not_end_at_is_never_picked),
        cmocka_unit_test(deeper_floors_have_more_creatures_and_spikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
