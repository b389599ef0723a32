#include "tests/scenes/state.h"

#include "game/sim/things/kind.h"

#include <glib.h>

#define GATE_SIDE 2
#define LIFT_WIDTH 2

static ContentRow row_of(ThingKind kind) {
    ContentRow row;
    ROM_FETCH(row, kind_rows[kind]);
    return row;
}

ThingKind state_kind_named(const char *name) {
    for (int kind = 1; kind < kind_count; kind++) {
        const ContentRow row = row_of((ThingKind)kind);
        if (g_str_equal(row.name, name)) {
            return (ThingKind)kind;
        }
    }
    return THING_NONE;
}

void state_add_thing(ThingKind kind, int x, int y, ThingKind contents, bool for_sale) {
    Thing *thing = scene_add(kind, x, y);
    thing->for_sale = for_sale;
    if (contents != THING_NONE) {
        container_of(thing)->contents = contents;
    }
}

void state_add_gate(int x, int y, int number) {
    const Tile tile = (Tile)(TILE_GATE_1 + number - 1);
    scene.plan.gates[scene.plan.gate_count++] =
        (Gate){.x = (uint16_t)x, .y = (uint16_t)y, .height = GATE_SIDE, .tile = tile};
    for (int i = 0; i < GATE_SIDE * GATE_SIDE; i++) {
        tilemap_set(&scene.terrain.map, x + i % GATE_SIDE, y + i / GATE_SIDE, tile);
    }
}

void state_add_lift(int x, int y, int travel_x, int travel_y, bool crusher) {
    scene.plan.lifts[scene.plan.lift_count++] = (Lift){.x = (uint16_t)x,
                                                       .y = (uint16_t)y,
                                                       .travel_x = (int8_t)travel_x,
                                                       .travel_y = (int8_t)travel_y,
                                                       .width = LIFT_WIDTH,
                                                       .kind = crusher ? LIFT_CRUSHER : LIFT_DECK};
}

void state_add_shop(void) {
    scene.plan.room_at[0][0] = 1;
    scene.plan.rooms[0] = (Room){.role = ROLE_SHOP, .spot = TILE_SLOT_SUPPLIES};
}

bool state_set(int player, const char *name, int value) {
    Player *chosen = &scene.players[player];
    if (g_str_equal(name, "gold")) {
        chosen->gold = (uint32_t)value;
    } else if (g_str_equal(name, "health")) {
        chosen->health = (uint8_t)value;
    } else if (g_str_equal(name, "bombs")) {
        chosen->bombs = (uint8_t)value;
    } else if (g_str_equal(name, "ropes")) {
        chosen->ropes = (uint8_t)value;
    } else {
        return false;
    }
    return true;
}

typedef struct {
    const char *name;
    double value;
} Number;

static double pixels(Fixed length) {
    return (double)length / FIXED(1);
}

// Six digits tell any two places in a scene apart.
static char *number_named(const Number *numbers, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (g_str_equal(numbers[i].name, name)) {
            return g_strdup_printf("%.6g", numbers[i].value);
        }
    }
    return NULL;
}

static char *kind_name(ThingKind kind) {
    const ContentRow row = row_of(kind);
    return g_strdup(kind == THING_NONE ? "nothing" : row.name);
}

static char *cause_name(int cause) {
    static const char *const causes[CAUSE_COUNT] = {
        [CAUSE_NONE] = "none",   [CAUSE_FALL] = "fall", [CAUSE_SPIKES] = "spikes",
        [CAUSE_LAVA] = "lava",   [CAUSE_FIRE] = "fire", [CAUSE_CRUSHED] = "crushed",
        [CAUSE_BLAST] = "blast", [CAUSE_WHIP] = "whip", [CAUSE_STOMP] = "stomp"};
    return cause < CAUSE_THING ? g_strdup(causes[cause])
                               : kind_name((ThingKind)(cause - CAUSE_THING));
}

static const char *activity(const Player *player) {
    if (player->status != PLAYER_ALIVE) {
        return player->status == PLAYER_DEAD ? "dead" : "gone";
    }
    switch (player->mover.mode) {
    case MOVER_HANGING:
        return "hanging";
    case MOVER_CLIMBING:
        return "climbing";
    case MOVER_SWIMMING:
        return "swimming";
    default:
        return player->mover.body.grounded ? "grounded" : "airborne";
    }
}

char *state_of_player(int player, const char *name) {
    const Player *chosen = &scene.players[player];
    if (g_str_equal(name, "is")) {
        return g_strdup(activity(chosen));
    }
    if (g_str_equal(name, "cause")) {
        return cause_name(chosen->cause);
    }
    if (g_str_equal(name, "holds")) {
        const Thing *held = things_find(&scene.things, chosen->held);
        return kind_name(held ? held->kind : THING_NONE);
    }
    const Number numbers[] = {
        {"x", pixels(chosen->mover.body.x)},
        {"y", pixels(chosen->mover.body.y)},
        {"ghost_x", pixels(chosen->ghost.x)},
        {"ghost_y", pixels(chosen->ghost.y)},
        {"health", chosen->health},
        {"gold", chosen->gold},
        {"bombs", chosen->bombs},
        {"ropes", chosen->ropes},
    };
    return number_named(numbers, COUNT_OF(numbers), name);
}

char *state_of_kind(ThingKind kind, const char *name) {
    const int count = scene_count(kind);
    if (g_str_equal(name, "count")) {
        return g_strdup_printf("%d", count);
    }
    // Which of several comes first is the pool's business.
    if (count != 1) {
        return g_strdup_printf("(there are %d)", count);
    }
    const Thing *thing = scene_find(kind);
    const Number numbers[] = {
        {"x", pixels(thing->body.x)}, {"y", pixels(thing->body.y)}, {"health", thing->health}};
    return number_named(numbers, COUNT_OF(numbers), name);
}

char *state_of_events(const char *name) {
#define TALLY(kind) {#kind, scene_events(EVENT_##kind)}
    const Number numbers[] = {
        TALLY(JUMP),    TALLY(LAND),         TALLY(HARD_LANDING), TALLY(GRAB),
        TALLY(SPLASH),  TALLY(SWIM_STROKE),  TALLY(WHIP),         TALLY(STOMP),
        TALLY(HURT),    TALLY(DEATH),        TALLY(REVIVE),       TALLY(PICK_UP),
        TALLY(THROW),   TALLY(EMPTY_HANDED), TALLY(ROPE_THROW),   TALLY(ROPE_CATCH),
        TALLY(DOOR),    TALLY(CHECKPOINT),   TALLY(HIT),          TALLY(KILL),
        TALLY(BREAK),   TALLY(COLLECT),      TALLY(DIG),          TALLY(GATE_OPENS),
        TALLY(FUSE),    TALLY(BLAST),        TALLY(DART),         TALLY(CRASH),
        TALLY(CRUMBLE), TALLY(IGNITE),       TALLY(SIZZLE),       TALLY(ALARM),
        TALLY(WHOOSH),  TALLY(PURCHASE),     TALLY(RUN_OVER),     TALLY(CLANK),
    };
    return number_named(numbers, COUNT_OF(numbers), name);
}

char *state_of_tile(int x, int y) {
    const bool solid = tile_layers(tilemap_at(&scene.terrain.map, x, y)) & TILE_SOLID;
    return g_strdup(solid ? "solid" : "open");
}

char *state_of_run(void) {
    static const char *const phases[] = {[PHASE_ARRIVING] = "arriving",
                                         [PHASE_PLAYING] = "playing",
                                         [PHASE_LEAVING] = "leaving",
                                         [PHASE_LOST] = "lost",
                                         [PHASE_WON] = "won"};
    return g_strdup(phases[scene.phase]);
}
