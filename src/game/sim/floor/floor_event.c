#include "game/sim/floor/floor_event.h"

#include "content.h"
#include "content/floor_events/weather.h"
#include "engine/hash.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"

#define FLOOR_EVENT_SALT 0x4F4D454EU
#define FLOORS_TO_AN_FLOOR_EVENT 3
#define FLOOD_OVER_EXIT_TILES 7
#define FLOOD_DEEPEST_TILES 28
#define SLUMBER_TICKS (75 * TICKS_PER_SECOND)

#define ANYWHERE UINT8_MAX

static const uint8_t chapters_of[FLOOR_EVENT_KIND_COUNT] = {
#define FLOOR_EVENT(name, chapters, title, announcement) [FLOOR_EVENT_##name] = (chapters),
#include "content/floor_events/floor_events.def"
};

// A flood drowns the exit, so it needs one that is low down and below the entrance.
static bool can_flood(const FloorPlan *plan) {
    const int row = plan->exit_y - FLOOD_OVER_EXIT_TILES;
    return row > plan->entrance_y + 1 && plan->height - row <= FLOOD_DEEPEST_TILES;
}

void floor_event_choose(Game *game) {
    const FloorPlan *plan = &game->plan;
    uint32_t luck = hash_mix(plan->seed, FLOOR_EVENT_SALT);
    if (plan->spec.builder >= BUILDER_TUTORIAL || plan->number == 1 || game->run.calm ||
        game->run.player_count == 0 || luck % FLOORS_TO_AN_FLOOR_EVENT != 0) {
        return;
    }
    uint8_t choices[FLOOR_EVENT_KIND_COUNT];
    uint32_t count = 0;
    for (int kind = 1; kind < FLOOR_EVENT_KIND_COUNT; kind++) {
        if ((chapters_of[kind] >> plan->spec.chapter & 1) &&
            (kind != FLOOR_EVENT_FLOOD || can_flood(plan))) {
            choices[count++] = (uint8_t)kind;
        }
    }
    floor_event_begin(game, count ? choices[hash_mix(luck, 1) % count] : FLOOR_EVENT_NONE);
}

void floor_event_begin(Game *game, FloorEventKind kind) {
    game->floor_event =
        (FloorEvent){.kind = (uint8_t)kind, .slumbering = kind == FLOOR_EVENT_SLUMBER};
    if (kind == FLOOR_EVENT_FLOOD) {
        game->floor_event.water_row = (uint16_t)(game->plan.exit_y - FLOOD_OVER_EXIT_TILES);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        game->floor_event.gold_seen[i] = kind == FLOOR_EVENT_GOLD_RUSH ? game->players[i].gold : 0;
    }
}

void floor_event_flood_chunk(const FloorEvent *floor_event, Tile tiles[CHUNK_TILES], int top) {
    const int first =
        floor_event->water_row ? int_max(floor_event->water_row - top, 0) : CHUNK_SIDE;
    for (int i = first * CHUNK_SIDE; i < CHUNK_TILES; i++) {
        tiles[i] = floor_event_flooded(floor_event, tiles[i], top + i / CHUNK_SIDE);
    }
}

void floor_event_pay_gold_rush(Game *game) {
    if (game->floor_event.kind != FLOOR_EVENT_GOLD_RUSH || game->floor_ticks > GOLD_RUSH_TICKS) {
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->gold > game->floor_event.gold_seen[i]) {
            player->gold += player->gold - game->floor_event.gold_seen[i];
            events_add(&game->events, EVENT_CHIME, 0, player->mover.body.x, player->mover.body.y);
        }
        game->floor_event.gold_seen[i] = player->gold;
    }
}

static void rouse(Game *game, const Body *noise) {
    if (game->floor_event.slumbering) {
        game->floor_event.slumbering = false;
        events_add(&game->events, EVENT_ALARM, 0, noise->x, noise->y);
    }
}

// A whip or a cry of pain is a noise. Nothing sleeps so long that the clock has no teeth.
static void listen(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->whip_ticks || player->shield_ticks || game->floor_ticks > SLUMBER_TICKS) {
            rouse(game, &player->mover.body);
        }
    }
}

void floor_event_step(Game *game) {
    switch (game->floor_event.kind) {
    case FLOOR_EVENT_TREMORS:
        weather_tremble(game);
        break;
    case FLOOR_EVENT_GALE:
        weather_blow(game);
        break;
    case FLOOR_EVENT_SWARM:
        weather_swarm(game);
        break;
    case FLOOR_EVENT_GOLD_RUSH:
        floor_event_pay_gold_rush(game);
        break;
    case FLOOR_EVENT_SLUMBER:
        listen(game);
        break;
    default:
        break;
    }
}

ThingKind floor_event_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind) {
    const uint32_t roll = hash_mix(luck, FLOOR_EVENT_SALT) % 4;
    if (game->floor_event.kind == FLOOR_EVENT_GOLD_RUSH && slot == TILE_SLOT_LOOSE && roll < 2) {
        return THING_GOLD;
    }
    if (game->floor_event.kind != FLOOR_EVENT_POACHERS || !(kind_traits(kind) & TRAIT_LIVING)) {
        return kind;
    }
    if (slot == TILE_SLOT_WALKER) {
        return roll == 0 ? THING_JACK_MINE : THING_SNARE;
    }
    return slot == TILE_SLOT_FLYER ? THING_PENDULUM : THING_NONE;
}

void floor_event_on_end(Game *game, const Thing *was) {
    if (!thing_has(was, TRAIT_LIVING | TRAIT_CONTAINER)) {
        return;
    }
    // What happens where nobody is looking is not held against them.
    if (game->floor_event.kind == FLOOR_EVENT_NONE || !ai_nearest(game, was, SIGHT_X, SIGHT_Y)) {
        return;
    }
    rouse(game, &was->body);
    if (game->floor_event.kind == FLOOR_EVENT_FIREDAMP) {
        things_add(&game->things, THING_FIREDAMP, was->body.x, was->body.y);
    } else if (game->floor_event.kind == FLOOR_EVENT_RESTLESS_DEAD &&
               thing_has(was, TRAIT_LIVING)) {
        Thing *grudge = things_add(&game->things, THING_GRUDGE, was->body.x, was->body.y);
        if (grudge) {
            grudge->flash_ticks = WHIP_TICKS; // so that the blow that made it does not end it
        }
    }
}

ROM_DATA static const Strings texts[FLOOR_EVENT_KIND_COUNT] = {
#define FLOOR_EVENT(id, chapters, title, announcement)                                             \
    [FLOOR_EVENT_##id] = {.name = title, .entry = announcement},
#include "content/floor_events/floor_events.def"
};

Strings floor_event_text(FloorEventKind kind) {
    Strings text;
    ROM_FETCH(text, texts[kind]);
    return text;
}
