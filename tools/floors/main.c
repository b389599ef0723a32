// The floor tool: shows, audits and plays floors, with the game's own code.
#include "game/sim/things/kind.h"
#include "tools/floors/branch.h"
#include "tools/floors/commands.h"
#include "tools/text/output.h"

#include <locale.h>
#include <stdio.h>

#define MAX_SEEDS 10000000
#define MAX_SCALE 16
#define USUAL_SCALE 6

static const char summary[] =
    "  show    --seed HEX --floor N [--png FILE [--scale N]] [--overlay NAME]\n"
    "      Prints a floor as text, or draws it.\n"
    "  audit   --first-seed HEX --count N [--played]\n"
    "      Searches every campaign floor of N seeds, or with --abyss one floor of each.\n"
    "      With --played, as a bot that attacks nothing leaves them.\n"
    "  route   --seed HEX --floors N [--from N]\n"
    "      Prints a replay script that plays N floors in Calm, with no tools or damage.\n"
    "      With --from it starts on that floor, as practice.\n"
    "      With nest in --branch it follows the owls, which can cost a bomb and 1 health.\n"
    "  play    --seed HEX --floors N [--from N]\n"
    "      The same with creatures, traps and bosses.\n"
    "  chain   --seed HEX --with KIND [--from N]\n"
    "      Searches the floors of a seed for a chain reaction, and prints it as a script.\n"
    "  rob     --seed HEX [--from N]\n"
    "      The same for a robbery.\n"
    "  deaths  --first-seed HEX --count N [--from N] [--floors N] [--bot NAME] [--run]\n"
    "      How often a fallible bot is hurt and dies on each floor, and of what.\n"
    "      With --run it plays whole runs, and keeps its health and gear.\n"
    "  survey  --first-seed HEX --count N\n"
    "      How full, tempting and fresh each chapter's floors are. Give 6 seeds or more.\n"
    "      With --abyss, how long the route of one floor of each goes with no threat or prize.\n"
    "  catalog --first-seed HEX --count N\n"
    "      Describes every floor of N seeds, a line each.\n"
    "  fingerprint --first-seed HEX --count N\n"
    "      Prints one hash of every floor of N seeds, with their creatures and loot.\n"
    "  demos   --first-seed HEX --count N\n"
    "      Records the liveliest of N seeds in each chapter, and prints the title's demos.\n"
    "  versus  --first-seed HEX --count N\n"
    "      How N rounds of Versus go between computer players, for each goal and level.\n"
    "  match   --seed HEX\n"
    "      Prints a replay script of a four-player Versus match.\n"
    "\n"
    "Every command takes --branch, with the side chapters that the run plays, such as\n"
    "sinkhole,archive. For audit, survey, catalog, fingerprint and demos it may be `all`.\n"
    "\n"
    "Exit status: 0 done, 1 a floor failed or a file could not be written, 2 bad usage.";

typedef enum {
    OPTION_BRANCH, // first, since it decides how many floors there are
    OPTION_SEED,
    OPTION_FLOOR,
    OPTION_PNG,
    OPTION_SCALE,
    OPTION_OVERLAY,
    OPTION_FIRST_SEED,
    OPTION_SEEDS,
    OPTION_FLOORS,
    OPTION_FROM,
    OPTION_BOT,
    OPTION_RUN,
    OPTION_PLAYED,
    OPTION_WITH,
    OPTION_COUNT
} Option;

#define BIT(name) (1U << OPTION_##name)

typedef struct {
    const char *name;
    int (*run)(const Request *request);
    unsigned required, optional;
    bool takes_all_branches;
} Command;

static const Command commands[] = {
    {.name = "show",
     .run = command_show,
     .required = BIT(SEED) | BIT(FLOOR),
     .optional = BIT(PNG) | BIT(SCALE) | BIT(OVERLAY)},
    {.name = "audit",
     .run = command_audit,
     .takes_all_branches = true,
     .required = BIT(FIRST_SEED) | BIT(SEEDS),
     .optional = BIT(PLAYED)},
    {.name = "route",
     .run = command_route,
     .required = BIT(SEED) | BIT(FLOORS),
     .optional = BIT(FROM)},
    {.name = "play",
     .run = command_play,
     .required = BIT(SEED) | BIT(FLOORS),
     .optional = BIT(FROM)},
    {.name = "chain",
     .run = command_chain,
     .required = BIT(SEED) | BIT(WITH),
     .optional = BIT(FROM)},
    {.name = "rob", .run = command_rob, .required = BIT(SEED), .optional = BIT(FROM)},
    {.name = "deaths",
     .run = command_deaths,
     .required = BIT(FIRST_SEED) | BIT(SEEDS),
     .optional = BIT(FROM) | BIT(FLOORS) | BIT(BOT) | BIT(RUN)},
    {.name = "survey",
     .run = command_survey,
     .takes_all_branches = true,
     .required = BIT(FIRST_SEED) | BIT(SEEDS)},
    {.name = "catalog",
     .run = command_catalog,
     .takes_all_branches = true,
     .required = BIT(FIRST_SEED) | BIT(SEEDS)},
    {.name = "demos",
     .run = command_demos,
     .takes_all_branches = true,
     .required = BIT(FIRST_SEED) | BIT(SEEDS)},
    {.name = "versus", .run = command_versus, .required = BIT(FIRST_SEED) | BIT(SEEDS)},
    {.name = "match", .run = command_match, .required = BIT(SEED)},
    {.name = "fingerprint",
     .run = command_fingerprint,
     .takes_all_branches = true,
     .required = BIT(FIRST_SEED) | BIT(SEEDS)},
};

static char *values[OPTION_COUNT];
static gboolean flags[OPTION_COUNT];
static gboolean modes[RUN_MODE_COUNT];

#define TAKES(option, name, argument, help)                                                        \
    [option] = {name, 0, 0, G_OPTION_ARG_FILENAME, &values[option], help, argument}
#define FLAG(option, name, help)                                                                   \
    [option] = {name, 0, 0, G_OPTION_ARG_NONE, &flags[option], help, NULL}
#define PICKS(mode, name, help) {name, 0, 0, G_OPTION_ARG_NONE, &modes[mode], help, NULL}

static const GOptionEntry entries[] = {
    TAKES(OPTION_BRANCH, "branch", "NAMES", "Side chapters to play, with commas between"),
    TAKES(OPTION_SEED, "seed", "HEX", "The run's seed, as the game shows it"),
    TAKES(OPTION_FLOOR, "floor", "N", "Which floor of the run, from 1"),
    TAKES(OPTION_PNG, "png", "FILE", "Draw a picture"),
    TAKES(OPTION_SCALE, "scale", "N", "Pixels to a tile (default " G_STRINGIFY(USUAL_SCALE) ")"),
    TAKES(OPTION_OVERLAY, "overlay", "NAME", "path, heat, chunks, reach or loot"),
    TAKES(OPTION_FIRST_SEED, "first-seed", "HEX", "The first of consecutive seeds"),
    TAKES(OPTION_SEEDS, "count", "N", "How many seeds"),
    TAKES(OPTION_FLOORS, "floors", "N", "How many floors to play"),
    TAKES(OPTION_FROM, "from", "N", "The first floor to play (default 1)"),
    TAKES(OPTION_BOT, "bot", "NAME", "careless or careful; the default is between them"),
    FLAG(OPTION_RUN, "run", "Play whole runs"),
    FLAG(OPTION_PLAYED, "played", "Audit floors after a bot has played them"),
    TAKES(OPTION_WITH, "with", "KIND", "A kind of thing in the chain, such as POWDER_KEG"),
    PICKS(RUN_ABYSS, "abyss", "The Abyss, not the campaign"),
    PICKS(RUN_TUTORIAL, "tutorial", "The tutorial"),
    PICKS(RUN_HIDDEN, "hidden", "The hidden floor"),
    G_OPTION_ENTRY_NULL,
};

int bad_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "floors: %s; see --help\n", text);
    return EXIT_USAGE;
}

// Each of these returns 0, or the exit status.

static int read_number(Option option, int most, int *number) {
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(values[option], 10, 1, (guint64)most, &value, NULL)) {
        return bad_usage("--%s takes a number from 1 to %d, not '%s'", entries[option].long_name,
                         most, values[option]);
    }
    *number = (int)value;
    return 0;
}

static int read_seed(Option option, uint32_t *seed) {
    const char *text = values[option];
    const char *digits = text + (g_ascii_strncasecmp(text, "0x", 2) == 0 ? 2 : 0);
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL)) {
        return bad_usage("--%s takes up to 8 hex digits, not '%s'", entries[option].long_name,
                         text);
    }
    *seed = (uint32_t)value;
    return 0;
}

static int read_overlay(const char *text, Overlay *overlay) {
    static const char *const names[] = {
        [OVERLAY_NONE] = "none",     [OVERLAY_PATH] = "path",   [OVERLAY_HEAT] = "heat",
        [OVERLAY_CHUNKS] = "chunks", [OVERLAY_REACH] = "reach", [OVERLAY_LOOT] = "loot"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(text, names[i]) == 0) {
            *overlay = (Overlay)i;
            return 0;
        }
    }
    return bad_usage("--overlay takes path, heat, chunks, reach or loot, not '%s'", text);
}

static int read_bot(const char *text, Bot *bot) {
    const bool careless = strcmp(text, "careless") == 0;
    if (!careless && strcmp(text, "careful") != 0) {
        return bad_usage("--bot takes careless or careful, not '%s'", text);
    }
    *bot = careless ? BOT_CARELESS : BOT_CAREFUL;
    return 0;
}

static int read_kind(const char *text, ThingKind *kind) {
    for (*kind = 1; *kind < kind_count; ++*kind) {
        if (g_ascii_strcasecmp(text, kind_rows[*kind].name) == 0) {
            return 0;
        }
    }
    return bad_usage("--with takes the name in a DEFINE_KIND, such as POWDER_KEG, not '%s'", text);
}

static int read_png_name(const char *text, const char **png) {
    if (!output_check_name(text, ".png", NULL)) {
        return bad_usage("--png takes a name that ends in .png, not '%s'", text);
    }
    *png = text;
    return 0;
}

static int read_value(Option option, Request *request) {
    const int floors = floor_count(request->mode, request->branch);
    switch (option) {
    case OPTION_BRANCH:
        return branch_read(values[option], request);
    case OPTION_FLOOR:
        return read_number(option, floors, &request->floor);
    case OPTION_FLOORS:
        return read_number(option, floors, &request->floor_count);
    case OPTION_FROM: // the bot picks it in the game's menu, which goes no deeper
        return read_number(option, int_min(floors, floor_count(RUN_CAMPAIGN, request->branch)),
                           &request->floor);
    case OPTION_SEEDS:
        return read_number(option, MAX_SEEDS, &request->seed_count);
    case OPTION_SCALE:
        return read_number(option, MAX_SCALE, &request->scale);
    case OPTION_OVERLAY:
        return read_overlay(values[option], &request->overlay);
    case OPTION_BOT:
        return read_bot(values[option], &request->bot);
    case OPTION_WITH:
        return read_kind(values[option], &request->kind);
    case OPTION_PNG:
        return read_png_name(values[option], &request->png);
    default:
        return read_seed(option, &request->seed);
    }
}

static int read_request(const Command *command, Request *request) {
    for (RunMode mode = RUN_ABYSS; mode < RUN_MODE_COUNT; mode++) {
        if (modes[mode] && request->mode != RUN_CAMPAIGN) {
            return bad_usage("give only one of --abyss, --tutorial and --hidden");
        }
        if (modes[mode]) {
            request->mode = mode;
        }
    }
    // An option that is out of place comes first: it is often a slip for one that is missing.
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if ((values[option] || flags[option]) &&
            !((command->required | command->optional | BIT(BRANCH)) >> option & 1)) {
            return bad_usage("%s does not take --%s", command->name, entries[option].long_name);
        }
    }
    int status = 0;
    for (Option option = 0; option < OPTION_COUNT && status == 0; option++) {
        if (values[option]) {
            status = read_value(option, request);
        } else if (command->required >> option & 1) {
            status = bad_usage("%s needs --%s", command->name, entries[option].long_name);
        }
    }
    if (status == 0 && request->all_branches && !command->takes_all_branches) {
        return bad_usage("%s follows one run, so name its side chapters in place of `all`",
                         command->name);
    }
    return status;
}

static int run(const Command *command) {
    Request request = {.floor = 1,
                       .scale = USUAL_SCALE,
                       .bot = BOT_USUAL,
                       .whole_runs = flags[OPTION_RUN],
                       .played = flags[OPTION_PLAYED]};
    int status = read_request(command, &request);
    if (status == 0) {
        status = command->run(&request);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("floors: standard output");
        return EXIT_FAULT;
    }
    return status;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, ""); // for messages; numbers are printed the same everywhere
    g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        return bad_usage("%s", error->message);
    }
    if (argc != 2) {
        return bad_usage("give one command: show, audit, route, play, chain, rob, deaths, survey, "
                         "catalog, fingerprint, demos, versus or match");
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0) {
            return run(&commands[i]);
        }
    }
    return bad_usage("unknown command '%s'", argv[1]);
}
