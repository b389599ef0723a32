// The commands that search the floors of a seed for something to show, and print it as a script.
#include "game/sim/reactions/chain.h"
#include "game/sim/things/kind.h"
#include "tools/bot/mischief.h"
#include "tools/bot/robber.h"
#include "tools/floors/commands.h"
#include "tools/floors/script.h"

#include <stdio.h>

// Prints a script and returns true, if the floor has what is wanted.
typedef bool Search(RunSetup run, const Request *request);

static int search_floors(const Request *request, Search *search, const char *sought) {
    if (request->mode != RUN_CAMPAIGN) {
        return bad_usage("only the campaign is searched");
    }
    const int last = floor_count(RUN_CAMPAIGN, request->branch);
    for (int floor = request->floor; floor <= last; floor++) {
        const bool arena = floor_spec(request_floor(request, floor)).builder == BUILDER_ARENA;
        if (!arena && search(run_from(request->seed, request_floor(request, floor)), request)) {
            return 0;
        }
    }
    fprintf(stderr, "floors: seed=%08x the bot found no %s on floors %d to %d\n", request->seed,
            sought, request->floor, last);
    return EXIT_FAULT;
}

static bool search_for_chain(RunSetup run, const Request *request) {
    g_autoptr(Pilot) pilot = mischief_find_chain(run, request->kind);
    if (!pilot) {
        return false;
    }
    const Chain *chain = &pilot->app.game.chain;
    g_autoptr(GString) title = g_string_new("A chain reaction: the player");
    for (int i = 0; i < int_min(chain->links, COUNT_OF(chain->kinds)); i++) {
        const Strings words =
            kind_text(chain->kinds[i] == CHAIN_MIXED_KINDS ? THING_NONE : chain->kinds[i]);
        g_string_append_printf(title, " > %s", words.name[0] ? words.name : "several things");
    }
    script_print(pilot, title->str);
    return true;
}

int command_chain(const Request *request) {
    return search_floors(request, search_for_chain, "such chain");
}

static bool search_for_robbery(RunSetup run, const Request *request) {
    (void)request;
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_custom(pilot, run);
    const int wares = robber_rob(pilot);
    if (wares > 0) {
        g_autofree char *title =
            g_strdup_printf("A robbery with a held bomb. Wares taken: %d", wares);
        script_print(pilot, title);
    }
    return wares > 0;
}

int command_rob(const Request *request) {
    return search_floors(request, search_for_robbery, "shop that it could rob");
}
