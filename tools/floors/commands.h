// The floor tool's commands. Each returns the exit status.
#pragma once

#include "game/gen/floor_spec.h"
#include "game/sim/things/thing.h"
#include "tools/audit/floor_list.h"
#include "tools/bot/bot.h"

#include <glib.h>

enum { EXIT_FAULT = 1, EXIT_USAGE = 2 };

typedef enum {
    OVERLAY_NONE,
    OVERLAY_PATH,
    OVERLAY_HEAT,
    OVERLAY_CHUNKS,
    OVERLAY_REACH,
    OVERLAY_LOOT
} Overlay;

typedef struct {
    RunMode mode;
    ChapterSet branch;
    bool all_branches;
    uint32_t seed; // the first, if there are several
    int seed_count;
    int floor;       // the same
    int floor_count; // 0 if it was not given
    Overlay overlay;
    const char *png;
    int scale;
    Bot bot;
    bool whole_runs, played;
    ThingKind kind;
} Request;

static inline FloorId request_floor(const Request *request, int number) {
    return (FloorId){.mode = request->mode, .number = number, .branch = request->branch};
}

// Every floor of the run or runs asked for. The mode must not be the Abyss.
static inline FloorList request_floors(const Request *request) {
    return request->all_branches ? floor_list_of_campaign()
                                 : floor_list_of_run(request->mode, request->branch);
}

// Says what is wrong with the command line, and returns EXIT_USAGE.
G_GNUC_PRINTF(1, 2) int bad_usage(const char *format, ...);

// Ends a row of a table. `deaths` has a count for each Cause, and then for each kind of thing.
void print_commonest_cause(const int *deaths);

int command_show(const Request *request);
int command_audit(const Request *request);
int command_route(const Request *request);
int command_play(const Request *request);
int command_chain(const Request *request);
int command_rob(const Request *request);
int command_deaths(const Request *request);
int command_whole_runs(const Request *request);
int command_survey(const Request *request);
int command_survey_abyss(const Request *request);
int command_catalog(const Request *request);
int command_fingerprint(const Request *request);
int command_demos(const Request *request);
int command_versus(const Request *request);
int command_match(const Request *request);
