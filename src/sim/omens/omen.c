#include "sim/omens/omen.h"

#include "core/hash.h"
#include "sim/omens/weather.h"
#include "sim/senses.h"
#include "sim/thing_kinds.h"

#define OMEN_SALT 0x4F4D454EU
#define FLOORS_TO_AN_OMEN 3
#define FLOOD_OVER_EXIT_TILES 7
#define FLOOD_DEEPEST_TILES 28
#define SLUMBER_TICKS (75 * TICKS_PER_SECOND)

#define ANYWHERE UINT8_MAX

static const uint8_t chapters_of[OMEN_KIND_COUNT] = {
#define OMEN(name, chapters, title, announcement) [OMEN_##name] = (chapters),
#include "sim/omens/omens.def"
};

// A flood drowns the exit, so it needs one that is low down and below the entrance.
static bool can_flood(const FloorPlan *plan) {
    const int row = plan->exit_y - FLOOD_OVER_EXIT_TILES;
    return row > plan->entrance_y + 1 && plan->height - row <= FLOOD_DEEPEST_TILES;
}

void omen_choose(Game *game) {
    const FloorPlan *plan = &game->plan;
    uint32_t luck = hash_mix(plan->seed, OMEN_SALT);
    if (plan->spec.builder >= BUILDER_TUTORIAL || plan->number == 1 || game->run.calm ||
        game->run.player_count == 0 || luck % FLOORS_TO_AN_OMEN != 0) {
        return;
    }
    uint8_t choices[OMEN_KIND_COUNT];
    uint32_t count = 0;
    for (int kind = 1; kind < OMEN_KIND_COUNT; kind++) {
        if ((chapters_of[kind] >> plan->spec.chapter & 1) &&
            (kind != OMEN_FLOOD || can_flood(plan))) {
            choices[count++] = (uint8_t)kind;
        }
    }
    omen_begin(game, count ? choices[hash_mix(luck, 1) % count] : OMEN_NONE);
}

void omen_begin(Game *game, OmenKind kind) {
    game->omen = (Omen){.kind = (uint8_t)kind, .slumbering = kind == OMEN_SLUMBER};
    if (kind == OMEN_FLOOD) {
        game->omen.water_row = (uint16_t)(game->plan.exit_y - FLOOD_OVER_EXIT_TILES);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        game->omen.gold_seen[i] = kind == OMEN_GOLD_RUSH ? game->players[i].gold : 0;
    }
}

void omen_flood_chunk(const Omen *omen, Tile tiles[CHUNK_TILES], int top) {
    const int first = omen->water_row ? int_max(omen->water_row - top, 0) : CHUNK_SIDE;
    for (int i = first * CHUNK_SIDE; i < CHUNK_TILES; i++) {
        tiles[i] = omen_flooded(omen, tiles[i], top + i / CHUNK_SIDE);
    }
}

void omen_pay_gold_rush(Game *game) {
    if (game->omen.kind != OMEN_GOLD_RUSH || game->floor_ticks > GOLD_RUSH_TICKS) {
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->gold > game->omen.gold_seen[i]) {
            player->gold += player->gold - game->omen.gold_seen[i];
            events_add(&game->events, EVENT_CHIME, 0, player->mover.body.x, player->mover.body.y);
        }
        game->omen.gold_seen[i] = player->gold;
    }
}

static void rouse(Game *game, const Body *noise) {
    if (game->omen.slumbering) {
        game->omen.slumbering = false;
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

void omen_step(Game *game) {
    switch (game->omen.kind) {
    case OMEN_TREMORS:
        weather_tremble(game);
        break;
    case OMEN_GALE:
        weather_blow(game);
        break;
    case OMEN_SWARM:
        weather_swarm(game);
        break;
    case OMEN_GOLD_RUSH:
        omen_pay_gold_rush(game);
        break;
    case OMEN_SLUMBER:
        listen(game);
        break;
    default:
        break;
    }
}

ThingKind omen_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind) {
    const uint32_t roll = hash_mix(luck, OMEN_SALT) % 4;
    if (game->omen.kind == OMEN_GOLD_RUSH && slot == TILE_SLOT_LOOSE && roll < 2) {
        return THING_GOLD;
    }
    if (game->omen.kind != OMEN_POACHERS || !(thing_defs[kind].traits & TRAIT_LIVING)) {
        return kind;
    }
    if (slot == TILE_SLOT_WALKER) {
        return roll == 0 ? THING_JACK_MINE : THING_SNARE;
    }
    return slot == TILE_SLOT_FLYER ? THING_PENDULUM : THING_NONE;
}

void omen_on_end(Game *game, const Thing *was) {
    if (!thing_has(was, TRAIT_LIVING | TRAIT_CONTAINER)) {
        return;
    }
    // What happens where nobody is looking is not held against them.
    if (game->omen.kind == OMEN_NONE || !senses_nearest(game, was, SIGHT_X, SIGHT_Y)) {
        return;
    }
    rouse(game, &was->body);
    if (game->omen.kind == OMEN_FIREDAMP) {
        things_add(&game->things, THING_FIREDAMP, was->body.x, was->body.y);
    } else if (game->omen.kind == OMEN_RESTLESS_DEAD && thing_has(was, TRAIT_LIVING)) {
        Thing *grudge = things_add(&game->things, THING_GRUDGE, was->body.x, was->body.y);
        if (grudge) {
            grudge->flash_ticks = WHIP_TICKS; // so that the blow that made it does not end it
        }
    }
}
