// A thing does the same whether or not it has slept. Each kind is played twice beside a player:
// once with a sleep part way through, and once without.
#include "content.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/sleep.h"
#include "game/sim/things/wake.h"
#include "tests/game/sim/every_kind.h"

#include <string.h>

#define WATCHED_TICKS 320 // longer than any kind's cycle
#define WATCHED_THINGS 12

static Player *const player = &scene.players[0];

// What befalls the thing as it wakes. Much of a kind's behaviour shows only after a touch or a
// blow.
typedef enum { LEFT_ALONE, TOUCHED, STRUCK, DESTROYED, FATE_COUNT } Fate;
static const char *const fate_names[FATE_COUNT] = {"left alone", "touched", "struck", "destroyed"};

// All that a player could notice on one tick. Every field is an int, so there is no padding.
typedef struct {
    struct {
        int kind, x, y, faces_left, pose, health, tether_x, tether_y;
    } things[WATCHED_THINGS];
    int thing_count, player_x, player_y, player_health, player_gold;
} Sight;

static Sight look(void) {
    Sight sight = {.thing_count = scene.things.count,
                   .player_x = player->mover.body.x,
                   .player_y = player->mover.body.y,
                   .player_health = player->health,
                   .player_gold = (int)player->gold};
    for (int i = 0; i < WATCHED_THINGS; i++) {
        const Thing *thing = &scene.things.list[i];
        const bool tethered = kind_look(thing->kind).tether && thing->home_x && !thing->stun_ticks;
        sight.things[i].kind = thing->kind;
        sight.things[i].x = thing->body.x;
        sight.things[i].y = thing->body.y;
        sight.things[i].faces_left = thing->facing < 0;
        sight.things[i].pose = thing->stun_ticks ? LOOK_HURT : thing->pose;
        sight.things[i].health = thing->health;
        sight.things[i].tether_x = tethered ? thing->home_x : 0;
        sight.things[i].tether_y = tethered ? thing->home_y : 0;
    }
    return sight;
}

// Sleep is meant to end a thing's motion, and what a recent blow did to it. This does only that,
// and leaves the rest, such as `link`, `home` and `pose`, for the kind to be caught relying on.
static void bring_to_rest(Thing *thing) {
    thing->body = (Body){.x = FIXED(fixed_floor(thing->body.x)),
                         .y = FIXED(fixed_floor(thing->body.y)),
                         .half_width_px = thing->body.half_width_px,
                         .height_px = thing->body.height_px};
    thing->hits = thing->thrower = thing->grace_ticks = 0;
    thing->flash_ticks = thing->stun_ticks = thing->burn_ticks = 0;
    thing->braced_ticks = thing->steady_ticks = 0;
    chain_blame(thing, thing->blame);
    thing->untouched = thing->resting = false;
}

// It keeps its index in the pool, which sets the ticks on which it looks round, but gets a new id.
static void sleep_and_wake(Thing *thing) {
    static Things elsewhere;
    ZERO(elsewhere);
    store_put(&scene.store, thing);
    const uint8_t generation = (uint8_t)(thing->generation % UINT8_MAX + 1);
    *thing = *store_take(&scene.store, scene.store.count - 1, &elsewhere);
    thing->generation = generation;
}

// Does one of those to everything that would be stored if the player went away.
static void interrupt(void (*interruption)(Thing *)) {
    for (int i = 0; i < scene.things.end; i++) {
        Thing *thing = &scene.things.list[i];
        if (thing->kind == THING_NONE || thing->holder || thing_has(thing, TRAIT_ROAMS)) {
            continue;
        }
        if (thing_has(thing, TRAIT_FLEETING)) {
            things_remove(&scene.things, thing);
        } else {
            interruption(thing);
        }
    }
    things_index(&scene.things);
}

static void begin(ThingKind kind, const Place *place, Fate fate) {
    draw_hall();
    scene.enemies_frozen = false;
    player->health = UINT8_MAX;
    player->gold = 1000;
    Thing *thing = wake_from_slot(kind, place->slot, place->x, place->y);
    if (fate == TOUCHED) {
        player->mover = mover_standing(tile_middle(place->x), tile_start(place->y + 1));
    } else if (fate == STRUCK) {
        harm_thing(&scene, thing,
                   (Blow){.damage = 1, .cause = CAUSE_WHIP, .force = FIXED(2), .player = 1});
    } else if (fate == DESTROYED) {
        harm_destroy(&scene, thing);
    }
}

// Returns how many ticks after a sleep the first difference shows, or 0 if none does. It leaves the
// scene as it was.
static int ticks_until_sleep_shows(void) {
    static Game before;
    static Sight unslept[WATCHED_TICKS];
    before = scene;
    interrupt(bring_to_rest);
    const int watched = scene.things.count > 0 ? WATCHED_TICKS : 0;
    for (int tick = 0; tick < watched; tick++) {
        scene_hold(0, 1);
        unslept[tick] = look();
    }
    scene = before;
    interrupt(sleep_and_wake);
    int shows = 0;
    for (int tick = 0; tick < watched && !shows; tick++) {
        scene_hold(0, 1);
        const Sight slept = look();
        if (memcmp(&slept, &unslept[tick], sizeof slept) != 0) {
            shows = tick + 1;
        }
    }
    scene = before;
    return shows;
}

TEST(every_kind_carries_on_after_sleep_as_if_it_had_not_slept) {
    // These fall in the warning, the strike and the rest of most kinds.
    static const int moments[] = {2, 20, 38, 54, 75, 110, 150};
    int differing = 0;
    EACH_KIND_AND_PLACE(kind, place) {
        for (Fate fate = 0; fate < FATE_COUNT; fate++) {
            begin(kind, place, fate);
            int shows = 0;
            for (int i = 0; i < COUNT_OF(moments) && !shows && scene.things.count > 0; i++) {
                scene_hold(0, moments[i] - (int)scene.floor_ticks);
                shows = ticks_until_sleep_shows();
            }
            if (shows) {
                print_message("%s %s, %s: sleep on tick %u shows %d later\n", name_of(kind),
                              place->name, fate_names[fate], scene.floor_ticks, shows);
                differing++;
            }
        }
    }
    assert_int_equal(differing, 0);
}

// Everyone leaves. Returns what the store then holds of the thing.
static const Sleeper *left_behind(Thing *thing) {
    ZERO(scene.awake);
    wake_put_to_sleep(&scene, thing);
    assert_int_equal(scene.store.count, 1);
    return &scene.store.list[0];
}

TEST(a_heap_of_bones_waits_to_rise_again) {
    begin(THING_KNUCKLEJACK, &places[1], STRUCK);
    assert_int_equal(left_behind(scene_find(THING_BONE_HEAP))->kind, THING_BONE_HEAP);
}

TEST(a_creature_keeps_a_thuribles_blessing) {
    begin(THING_THURIBLE, &places[0], LEFT_ALONE);
    Thing *moth = wake_from_slot(THING_MOTH, TILE_SLOT_FLYER, 1, 1);
    for (int tick = 0; tick < WATCHED_TICKS && moth->health == 1; tick++) {
        scene_hold(0, 1);
    }
    assert_int_equal(left_behind(moth)->health, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_carries_on_after_sleep_as_if_it_had_not_slept),
        cmocka_unit_test(a_heap_of_bones_waits_to_rise_again),
        cmocka_unit_test(a_creature_keeps_a_thuribles_blessing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
