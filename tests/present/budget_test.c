// What a frame costs the console, at its worst.
#include "tests/present/studio.h"

#include "game/sim/player/worn.h"
#include "tests/support/testing.h"

typedef struct {
    int calls, batches;
} Cost;

// Any place, lit or dark, as each player is hurt or stands in a blast.
static void sweep_floor(FloorId floor, int players, Cost *most) {
    Rng rng = {(uint32_t)floor.number};
    studio_start_on(floor, players);
    for (int place = 0; place < 8; place++) {
        studio_scatter_players(&rng);
        scene.floor_event.dark = place % 4 == 3;
        for (int i = 0; i < players; i++) {
            studio_happen_to(i, EVENT_HURT);
            studio_happen_to(i, EVENT_BLAST);
        }
        studio_show(2);
        most->calls = int_max(most->calls, screen.calls);
        most->batches = int_max(most->batches, screen.batches);
    }
}

TEST(every_floor_is_drawn_within_the_budget) {
    for (int players = 1; players <= MAX_PLAYERS; players *= 2) {
        Cost most = {0};
        EACH_CAMPAIGN_FLOOR (floor) {
            sweep_floor(*floor, players, &most);
        }
        sweep_floor(floor_id(RUN_ABYSS, 1), players, &most);
        print_message("%d playing: at most %d calls and %d batches\n", players, most.calls,
                      most.batches);
        assert_in_range(most.calls, 1, players == 1 ? 2500 : 4000);
        assert_in_range(most.batches, 1, VIEW_MAX_BATCHES);
    }
}

static int page_of(int kind) {
    return atlas_entry(kind_look((ThingKind)kind).sprite).page;
}

// Whether only other chapters' slots draw from a page. Their shots and young are on it too.
static bool is_foreign(int page) {
    bool foreign = false;
    for (int kind = 1; kind < kind_count; kind++) {
        const KindSpawns spawns = kind_spawns((ThingKind)kind);
        if (spawns.where && page_of(kind) == page) {
            if (!spawns.chapters || spawns.chapters >> scene.plan.spec.chapter & 1) {
                return false;
            }
            foreign = true;
        }
    }
    return foreign;
}

// No floor has another chapter's creatures, or two bosses. Each boss has its turn, by floor number.
static bool is_left_out(ThingKind kind) {
    if (is_foreign(page_of(kind))) {
        return true;
    }
    int bosses_before = 0;
    int bosses = 0;
    for (int other = 1; other < kind_count; other++) {
        const bool boss = kind_look((ThingKind)other).more_sprite != NO_SPRITE;
        bosses += boss;
        bosses_before += boss && other < kind;
    }
    return kind_look(kind).more_sprite != NO_SPRITE &&
           scene.run.floor % int_max(bosses, 1) != bosses_before;
}

static void add_beside_player(ThingKind kind, bool held) {
    const Body *body = &scene.players[0].mover.body;
    Thing *thing = things_add(&scene.things, kind, body->x, body->y);
    assert_non_null(thing);
    thing->holder = held;
    thing->burn_ticks = kind % 16 == 0;
}

// Round player 1, a loose thing and a held one of each page, and then one for each other sprite
// until the pool is full.
static void crowd_the_view(void) {
    bool pages[TEXTURE_PAGE_COUNT] = {0};
    bool sprites[1024] = {0};
    ZERO(scene.things);
    for (int i = 0; i < 2 * kind_count; i++) {
        const ThingKind kind = (ThingKind)(i % kind_count);
        const Sprite sprite = kind_look(kind).sprite;
        if (kind == THING_NONE || sprites[sprite] || is_left_out(kind)) {
            continue;
        }
        const int page = page_of(kind);
        if (!pages[page]) {
            add_beside_player(kind, true);
        } else if (i < kind_count || scene.things.count == MAX_THINGS) {
            continue;
        }
        add_beside_player(kind, false);
        pages[page] = sprites[sprite] = true;
    }
    for (int i = 0; i < scene.run.player_count; i++) {
        scene.players[i].worn.gear = UINT64_MAX >> (MAX_WORN - worn_count);
        studio_happen_to(i, EVENT_BLAST);
    }
}

static bool draws_page_of(Sprite sprite) {
    for (int i = 0; i < screen.quad_count; i++) {
        if (screen.quads[i].texture == atlas_entry(sprite).page + 1U) {
            return true;
        }
    }
    return false;
}

TEST(with_every_page_in_view_all_are_drawn_and_the_batches_keep_to_the_budget) {
    int most = 0;
    EACH_CAMPAIGN_FLOOR (floor) {
        Rng rng = {(uint32_t)floor->number};
        studio_start_on(*floor, MAX_PLAYERS);
        studio_scatter_players(&rng);
        crowd_the_view();
        studio.app.screen_ticks = UINT16_MAX;
        for (int recap = 0; recap <= 1; recap++) {
            studio.app.screen = recap ? SCREEN_RECAP : SCREEN_PLAY;
            studio_show(2);
            most = int_max(most, screen.batches);
            for (int kind = THING_NONE + 1; kind < kind_count; kind++) {
                const Sprite sprite = kind_look((ThingKind)kind).sprite;
                assert_true(sprite == NO_SPRITE || is_left_out((ThingKind)kind) ||
                            draws_page_of(sprite));
            }
        }
    }
    print_message("crowded: at most %d batches\n", most);
    assert_in_range(most, 1, VIEW_MAX_BATCHES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_is_drawn_within_the_budget),
        cmocka_unit_test(with_every_page_in_view_all_are_drawn_and_the_batches_keep_to_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
