// The commands that go through every floor of many seeds.
#include "game/gen/builder.h"
#include "game/gen/caves/caves.h"
#include "game/gen/version.h"
#include "tools/audit/audit.h"
#include "tools/floors/branch.h"
#include "tools/floors/commands.h"
#include "tools/floors/fingerprint.h"
#include "tools/floors/played.h"

#include <stdio.h>

#define PROGRESS_MICROSECONDS 2000000
#define ABYSS_DEPTHS (CAVES_MAX_DEPTH + 1)

typedef bool Visit(const WholeFloor *floor, uint32_t seed, int number);

// The Abyss has no end, so each seed gives one floor of it, at a depth that the seed picks.
static FloorList floors_of_seed(const Request *request, uint32_t seed) {
    if (request->mode == RUN_ABYSS) {
        return (FloorList){.list = {floor_id(RUN_ABYSS, 1 + (int)(seed % ABYSS_DEPTHS))},
                           .count = 1};
    }
    return request_floors(request);
}

// Returns how many floors the visitor rejected.
static long sweep(const Request *request, Visit *visit, long *total) {
    const int floors = floors_of_seed(request, 0).count;
    long failures = 0;
    gint64 reported = g_get_monotonic_time();
    *total = (long)request->seed_count * floors;
    for (long i = 0; i < *total; i++) {
        const uint32_t seed = request->seed + (uint32_t)(i / floors);
        const FloorId id = floors_of_seed(request, seed).list[i % floors];
        g_autofree WholeFloor *floor =
            (request->played ? played_floor_make : whole_floor_make)(seed, id);
        failures += !visit(floor, seed, id.number);
        if (g_get_monotonic_time() - reported > PROGRESS_MICROSECONDS) {
            reported = g_get_monotonic_time();
            fflush(stdout);
            fprintf(stderr, "%ld of %ld floors, %ld failures\n", i + 1, *total, failures);
        }
    }
    return failures;
}

static bool audit_one(const WholeFloor *floor, uint32_t seed, int number) {
    g_autofree char *fault = audit_floor(floor);
    if (fault) {
        g_autofree char *branch = branch_label(floor->plan.spec.chapter);
        printf("seed=%08x floor=%d%s %s\n", seed, number, branch, fault);
    }
    return !fault;
}

int command_audit(const Request *request) {
    if (request->played && request->mode == RUN_HIDDEN) {
        return bad_usage("the bot starts from the title's menu, which has no hidden floor");
    }
    long total = 0;
    const long failures = sweep(request, audit_one, &total);
    printf("floors=%ld failures=%ld\n", total, failures);
    return failures > 0 ? EXIT_FAULT : 0;
}

static bool describe(const WholeFloor *floor, uint32_t seed, int number) {
    const FloorPlan *plan = &floor->plan;
    int counts[TILE_KIND_COUNT] = {0};
    for (int i = 0; i < floor->width * floor->height; i++) {
        counts[tile_kind(floor->tiles[i])]++;
    }
    printf(
        "%08x %2d %-8s %3dx%-3d rooms=%-3d path=%-2d checkpoints=%d keys=%d lifts=%-2d pools=%-2d "
        "creatures=%-3d treasure=%-3d idols=%d tiles=%08x\n",
        seed, number, builders[plan->spec.builder].name, floor->width, floor->height,
        plan->room_count, plan->path_length, counts[TILE_CHECKPOINT],
        counts[TILE_SLOT_KEY_1] + counts[TILE_SLOT_KEY_2] + counts[TILE_SLOT_SWITCH],
        plan->lift_count, plan->pool_count, counts[TILE_SLOT_WALKER] + counts[TILE_SLOT_FLYER],
        counts[TILE_SLOT_TREASURE], counts[TILE_SLOT_IDOL], whole_floor_hash(floor));
    return true;
}

int command_catalog(const Request *request) {
    long total = 0;
    printf("generator=%d\n", GENERATOR_VERSION);
    sweep(request, describe, &total);
    return 0;
}

int command_fingerprint(const Request *request) {
    static const char *const mode_names[RUN_MODE_COUNT] = {[RUN_CAMPAIGN] = "campaign",
                                                           [RUN_ABYSS] = "abyss",
                                                           [RUN_TUTORIAL] = "tutorial",
                                                           [RUN_HIDDEN] = "hidden"};
    g_autofree Game *game = g_new(Game, 1);
    Fingerprint fingerprint = {0};
    for (int i = 0; i < request->seed_count; i++) {
        const uint32_t seed = request->seed + (uint32_t)i;
        const FloorList floors = floors_of_seed(request, seed);
        for (int j = 0; j < floors.count; j++) {
            fingerprint_make_floor(game, seed, floors.list[j]);
            fingerprint_add(&fingerprint, game);
        }
    }
    printf("%s seeds=%d fingerprint=%08x\n", mode_names[request->mode], request->seed_count,
           fingerprint.hash);
    return 0;
}
