// Plays every cell of the table of causes and effects in docs/reactions.md.
#include "content/reactions/fire.h"
#include "content/reactions/gush.h"
#include "tests/support/invariants.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include <glib.h>

enum { X = 8, Y = 6, ABOVE_Y = 2, WATCHED_TICKS = 400, FLAME_WATCHED_TICKS = 60 };

static Player *const player = &scene.players[0];
static TileMap *const map = &scene.terrain.map;

// --- Causes ---

static void whip(void) {
    player->mover = mover_standing(tile_middle(X) - FIXED(22), tile_start(Y + 1));
    scene_tap(INPUT_WHIP);
}

static void throw_stone(void) {
    body_launch(&scene_add_blamed(THING_ROCK, X - 2, Y)->body, FIXED(6), -FIXED(2));
}

static void start_fire(Blame blame) {
    fire_start(&scene, X, Y + 1, blame);
}

static void start_own_fire(void) {
    start_fire(1);
}

static void start_wild_fire(void) {
    start_fire(BLAME_NOBODY);
}

static void blast(void) {
    scene_add_blamed(THING_BOMB, X - 1, Y);
}

static void drop_block(void) {
    scene_add_blamed(THING_STONE_BLOCK, X, ABOVE_Y);
}

static void pour_water(void) {
    gush_start(&scene, X, ABOVE_Y + 2, (Spill){TILE_WATER, 10, 1});
}

static void pour_lava(void) {
    gush_start(&scene, X, ABOVE_Y + 2, (Spill){TILE_LAVA, 10, 1});
}

static const struct {
    const char *name;
    void (*act)(void);
} causes[] = {
    {"Whip", whip},
    {"Stone", throw_stone},
    {"Your fire", start_own_fire},
    {"Wild fire", start_wild_fire},
    {"Blast", blast},
    {"Falling block", drop_block},
    {"Water", pour_water},
    {"Lava", pour_lava},
};

// --- What they act on ---

// The player watches from a ledge.
static void draw_yard(void) {
    scene_draw("###############\n"
               "#.............#\n"
               "#1............#\n"
               "###...........#\n"
               "###...........#\n"
               "###...........#\n"
               "###...........#\n"
               "###############\n"
               "###############\n"
               "###############\n");
    scene.enemies_frozen = scene.floor_event.slumbering = true;
    player->health = UINT8_MAX;
}

static ThingKind kind_called(const char *name) {
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        const Strings words = kind_text(kind);
        if (g_ascii_strcasecmp(words.name, name) == 0) {
            return kind;
        }
    }
    return THING_NONE;
}

static const char *effect_on_thing(ThingKind kind, void (*act)(void)) {
    Thing *thing = scene_add(kind, X, kind == THING_ROPE ? Y - 2 : Y);
    thing->phase = kind == THING_ROPE ? 3 : 0;
    if (kind == THING_FLAME) {
        thing->body.y += FIXED(1);
    }
    const Thing before = *thing;
    const ThingId id = things_id(&scene.things, thing);
    const int blasts = act == blast;
    act();
    bool moved = false;
    for (int tick = 0; tick < (kind == THING_FLAME ? FLAME_WATCHED_TICKS : WATCHED_TICKS); tick++) {
        scene_hold(0, 1);
        invariants_check();
        if (!things_find(&scene.things, id)) {
            return scene_events(EVENT_BLAST) > blasts ? "explodes" : "ends";
        }
        moved |= thing->body.x != before.body.x;
    }
    return thing->health < before.health ? "hurts" : moved ? "moves" : "-";
}

static const char *effect_on_tile(Tile tile, void (*act)(void)) {
    const int y = tile & TILE_LAVA ? Y + 1 : Y;
    tilemap_set(map, X, y, tile);
    if (tile & TILE_LAVA) {
        scene.plan.pools[scene.plan.pool_count++] =
            (Pool){.x = X, .y = Y + 1, .width = 1, .height = 1};
    }
    act();
    scene_hold(0, WATCHED_TICKS);
    const Tile after = tilemap_at(map, X, y);
    if (after == TILE_ROCK) {
        return "hardens";
    }
    if (tile & TILE_LAVA) {
        return after == tile ? "-" : "pours";
    }
    return tile_kind(after) == tile ? "-" : "ends";
}

static const char *effect_on(const char *name, void (*act)(void)) {
    static const struct {
        const char *name;
        Tile tile;
    } tiles[] = {{"Plank", TILE_PLANK}, {"Ice", TILE_ICE}, {"Lava pool", TILE_AIR | TILE_LAVA}};
    draw_yard();
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        if (strcmp(tiles[i].name, name) == 0) {
            return effect_on_tile(tiles[i].tile, act);
        }
    }
    assert_int_not_equal(kind_called(name), THING_NONE);
    return effect_on_thing(kind_called(name), act);
}

// The cells of a line of the table, between an empty first and last.
static char **cells_of(const char *line) {
    return g_regex_split_simple(" *\\| *", line, 0, 0);
}

TEST(every_cell_of_the_table_is_what_happens) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents("docs/reactions.md", &page, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(strstr(page, "| Thing |"), "\n", -1);
    g_auto(GStrv) headings = cells_of(lines[0]);
    int rows = 0;
    int wrong = 0;
    for (char **line = lines + 2; **line == '|'; line++, rows++) {
        g_auto(GStrv) cells = cells_of(*line);
        assert_int_equal(g_strv_length(cells), COUNT_OF(causes) + 3);
        for (int i = 0; i < COUNT_OF(causes); i++) {
            assert_string_equal(headings[i + 2], causes[i].name);
            const char *effect = effect_on(cells[1], causes[i].act);
            if (strcmp(effect, cells[i + 2]) != 0) {
                print_message("%s, %s: %s, not %s\n", cells[1], causes[i].name, effect,
                              cells[i + 2]);
                wrong++;
            }
        }
    }
    assert_true(rows >= 13);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_of_the_table_is_what_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
