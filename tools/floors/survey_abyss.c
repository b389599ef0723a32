// Measures how long the Abyss's route goes with nothing on it. docs/abyss.md has the method.
#include "content.h"
#include "game/gen/caves/caves.h"
#include "game/sim/strings.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <stdio.h>

#define PLENTY_OF_HEALTH 99

enum { SAW_THREAT = 1 << 0, SAW_PRIZE = 1 << 1, SAW_COLLAPSE = 1 << 2 };

// What was near the bot on each tick of a floor. A move that it tries and takes back is
// overwritten.
static GByteArray *sightings;

static bool is_prize(const Thing *thing) {
    const KindSpawns spawns = kind_spawns(thing->kind);
    const bool is_goods = spawns.where & (SPAWN_AS_CHEST | SPAWN_AS_GEAR | SPAWN_IN_SHOP);
    return !thing_is_treasure(thing) &&
           (is_goods || spawns.job == JOB_IDOL || thing->kind == THING_BOON ||
            thing->kind == THING_TEA_URN || thing->kind == THING_GEAR_PRESS);
}

static void look_round(Pilot *pilot) {
    const Game *game = &pilot->app.game;
    const Body *bot = &game->players[0].mover.body;
    unsigned seen = fixed_floor(bot->y) < game->descent.collapse_y_px ? SAW_COLLAPSE : 0;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind != THING_NONE && !thing->holder && thing->pose != POSE_HIDDEN &&
            int_abs(thing->body.x - bot->x) <= SIGHT_X &&
            int_abs(thing->body.y - bot->y) <= SIGHT_Y && ai_clear_line(game, bot, &thing->body)) {
            seen |= thing_has(thing, TRAIT_HOSTILE) ? SAW_THREAT : is_prize(thing) ? SAW_PRIZE : 0;
        }
    }
    g_byte_array_set_size(sightings, game->floor_ticks + 1);
    sightings->data[game->floor_ticks] = (uint8_t)seen;
}

typedef struct {
    long ticks, longest_ticks;
} Gaps;

// The ticks on which none of `what` was seen.
static Gaps gaps_without(unsigned what, uint32_t ticks) {
    Gaps gaps = {0};
    for (long tick = 1, run = 0; tick <= ticks; tick++) {
        run = sightings->data[tick] & what ? 0 : run + 1;
        gaps.ticks += run > 0;
        gaps.longest_ticks = MAX(gaps.longest_ticks, run);
    }
    return gaps;
}

typedef struct {
    long finished, ticks, gold, worst_ticks;
    long empty_ticks, safe_ticks; // the sums of each floor's longest
    long threat_ticks, collapse_ticks;
} Totals;

static void survey_floor(Totals *totals, uint32_t seed) {
    FloorId id = floor_id(RUN_ABYSS, 1 + (int)(seed % (CAVES_MAX_DEPTH + 1)));
    id.number += floor_spec(id).builder != BUILDER_CAVES;
    g_autoptr(Pilot) pilot = pilot_new(1);
    Game *game = &pilot->app.game;
    pilot_start_custom(pilot, run_from(seed, id));
    game->players[0].health = PLENTY_OF_HEALTH;
    pilot->after_tick = look_round;
    if (router_reach_exit(pilot, BOT_PERFECT) != ROUTE_FINISHED) {
        const Player *bot = &game->players[0];
        printf("seed=%08x floor=%d: %s at %d,%d\n", seed, id.number,
               bot->status == PLAYER_DEAD ? strings_of_cause(bot->cause).epitaph : "stuck",
               tile_containing(bot->mover.body.x), tile_containing(bot->mover.body.y));
        return;
    }
    const long empty_ticks = gaps_without(SAW_THREAT | SAW_PRIZE, game->floor_ticks).longest_ticks;
    const Gaps safe = gaps_without(SAW_THREAT, game->floor_ticks);
    totals->finished++;
    totals->ticks += game->floor_ticks;
    totals->gold += game->players[0].gold;
    totals->empty_ticks += empty_ticks;
    totals->worst_ticks = MAX(totals->worst_ticks, empty_ticks);
    totals->safe_ticks += safe.longest_ticks;
    totals->threat_ticks += game->floor_ticks - safe.ticks;
    totals->collapse_ticks +=
        game->floor_ticks - gaps_without(SAW_COLLAPSE, game->floor_ticks).ticks;
}

int command_survey_abyss(const Request *request) {
    Totals totals = {0};
    sightings = g_byte_array_new();
    for (int i = 0; i < request->seed_count; i++) {
        survey_floor(&totals, request->seed + (uint32_t)i);
    }
    g_byte_array_unref(sightings);
    const double floors = (double)MAX(totals.finished, 1);
    const double ticks = (double)MAX(totals.ticks, 1);
    printf("floors=%d finished=%ld route=%.0fs gold=%.0f threat_near=%.0f%% in_collapse=%.1f%%\n",
           request->seed_count, totals.finished, ticks / floors / TICKS_PER_SECOND,
           (double)totals.gold / floors, 100 * (double)totals.threat_ticks / ticks,
           100 * (double)totals.collapse_ticks / ticks);
    printf("longest_without_threat=%.1fs longest_empty=%.1fs worst_empty=%.1fs\n",
           (double)totals.safe_ticks / floors / TICKS_PER_SECOND,
           (double)totals.empty_ticks / floors / TICKS_PER_SECOND,
           (double)totals.worst_ticks / TICKS_PER_SECOND);
    return 0;
}
