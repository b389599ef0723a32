#include "game/sim/floor/floor_event.h"

#include "engine/hash.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"

#define SALT 0x4F4D454EU
#define FLOORS_AN_EVENT 3

FloorEventRules floor_event_rules(FloorEventKind kind) {
    FloorEventRules rules = {0};
    if (kind != FLOOR_EVENT_NONE) {
        content_fetch(&floor_event_rows[kind], offsetof(FloorEventDef, rules), &rules,
                      sizeof rules);
    }
    return rules;
}

Strings floor_event_text(FloorEventKind kind) {
    Strings text;
    content_fetch(&floor_event_rows[kind], offsetof(FloorEventDef, text), &text, sizeof text);
    return text;
}

static bool can_happen(FloorEventKind kind, const FloorPlan *plan) {
    const FloorEventRules rules = floor_event_rules(kind);
    return (!rules.chapters || (rules.chapters >> plan->spec.chapter & 1)) &&
           (!rules.suits || rules.suits(plan));
}

void floor_event_choose(Game *game) {
    const FloorPlan *plan = &game->plan;
    const uint32_t luck = hash_mix(plan->seed, SALT);
    if (plan->spec.builder >= BUILDER_TUTORIAL || plan->number == 1 || game->run.calm ||
        game->run.player_count == 0 || luck % FLOORS_AN_EVENT != 0) {
        return;
    }
    FloorEventKind choices[MAX_FLOOR_EVENTS];
    uint32_t count = 0;
    for (int place = 1; place < floor_event_count; place++) {
        const FloorEventKind kind = (FloorEventKind)content_at(floor_event_order, place);
        if (can_happen(kind, plan)) {
            choices[count++] = kind;
        }
    }
    floor_event_begin(game, count ? choices[hash_mix(luck, 1) % count] : FLOOR_EVENT_NONE);
}

void floor_event_begin(Game *game, FloorEventKind kind) {
    const FloorEventRules rules = floor_event_rules(kind);
    game->floor_event = (FloorEvent){.kind = kind, .dark = rules.dark};
    if (rules.on_begin) {
        rules.on_begin(game);
    }
}

void floor_event_step(Game *game) {
    if (game->floor_event.kind == FLOOR_EVENT_NONE) {
        return; // which saves reading the ROM on most ticks
    }
    const FloorEventRules rules = floor_event_rules(game->floor_event.kind);
    if (rules.on_tick) {
        rules.on_tick(game);
    }
}

void floor_event_leave(Game *game) {
    const FloorEventRules rules = floor_event_rules(game->floor_event.kind);
    if (rules.on_leave) {
        rules.on_leave(game);
    }
}

// What happens where nobody is looking is not held against the players.
void floor_event_kill(Game *game, const Thing *was) {
    const FloorEventRules rules = floor_event_rules(game->floor_event.kind);
    if (rules.on_kill && thing_has(was, TRAIT_LIVING | TRAIT_CONTAINER) &&
        ai_nearest(game, was, SIGHT_X, SIGHT_Y)) {
        rules.on_kill(game, was);
    }
}

ThingKind floor_event_fill_slot(const Game *game, TileKind slot, uint32_t luck, ThingKind kind) {
    const FloorEventRules rules = floor_event_rules(game->floor_event.kind);
    return rules.fill_slot ? rules.fill_slot(slot, hash_mix(luck, SALT), kind) : kind;
}

void floor_event_flood_chunk(const FloorEvent *floor_event, Tile tiles[CHUNK_TILES], int top) {
    const int first =
        floor_event->water_row ? int_max(floor_event->water_row - top, 0) : CHUNK_SIDE;
    for (int i = first * CHUNK_SIDE; i < CHUNK_TILES; i++) {
        tiles[i] = floor_event_flooded(floor_event, tiles[i], top + i / CHUNK_SIDE);
    }
}
