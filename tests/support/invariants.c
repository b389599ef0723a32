#include "tests/support/invariants.h"

#include "game/sim/things/kind.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

// The message is enough to find the moment again.
#define REQUIRE(condition, subject)                                                                \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("seed %u, floor %d, tick %u, " #subject " %d: %s", scene.run.seed,            \
                     scene.run.floor, scene.floor_ticks, (int)(subject), #condition);              \
        }                                                                                          \
    } while (0)

// Crushers are left out, since a resting thing takes a few ticks to notice one.
static bool is_clear_of_rock(const Body *body) {
    return body_fits_tiles(body_box(body), &scene.terrain.map);
}

static void check_player(int index) {
    const Player *player = &scene.players[index];
    const Thing *held = things_find(&scene.things, player->held);
    REQUIRE(is_clear_of_rock(&player->mover.body), index);
    REQUIRE((player->health == 0) == (player->status == PLAYER_DEAD), index);
    REQUIRE(!held || (held->holder == index + 1 && player->status == PLAYER_ALIVE), index);
    if (player->carrier) {
        const Player *carrier = &scene.players[player->carrier - 1];
        REQUIRE(player->status != PLAYER_EXITED, index);
        REQUIRE(carrier->status == PLAYER_ALIVE && !carrier->carrier, index);
        REQUIRE(!things_find(&scene.things, carrier->held), index);
    }
}

static bool is_found_at(const Thing *thing, Fixed x) {
    const Fixed y = body_middle_y(&thing->body);
    bool found = false;
    EACH_THING_IN (other, &scene.things, ((Box){x, y, x + FIXED_EPSILON, y})) {
        found |= other == thing;
    }
    return found;
}

static void check_thing(const Thing *thing) {
    const int kind = thing->kind;
    const unsigned traits = kind_traits((ThingKind)kind);
    REQUIRE(!scene.run.calm || !(traits & TRAIT_HOSTILE), kind);
    REQUIRE(is_found_at(thing, body_box(&thing->body).left), kind);
    REQUIRE(is_found_at(thing, body_box(&thing->body).right - FIXED_EPSILON), kind);
    if (thing->holder) {
        REQUIRE(scene.players[thing->holder - 1].held == things_id(&scene.things, thing), kind);
    } else if (!(traits & (TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES))) {
        REQUIRE(is_clear_of_rock(&thing->body), kind);
    }
}

void invariants_check(void) {
    const Things *things = &scene.things;
    int count = 0;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing->kind != THING_NONE) {
            check_thing(thing);
            count++;
        } else {
            // Anything here was written through a pointer to a thing that had gone.
            const Thing vacant = {.generation = thing->generation};
            REQUIRE(__builtin_memcmp(thing, &vacant, sizeof vacant) == 0, i);
        }
    }
    REQUIRE(count == things->count, count);
    REQUIRE(count == 0 || things->list[things->end - 1].kind != THING_NONE, count);
    REQUIRE(scene.terrain.map.resident_count <= CHUNKS_STREAMED, count);
    for (int i = 0; i < scene.run.player_count; i++) {
        check_player(i);
    }
}
