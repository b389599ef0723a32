// The floor tool: shows, audits and plays floors, with the game's own code.
#include "tools/floors/commands.h"

#include <glib.h>
#include <locale.h>
#include <stdio.h>

#define MAX_COUNT 10000000
#define MAX_SCALE 16

static const char summary[] =
    "  show    --seed HEX --floor N [--png FILE [--scale N]] [--overlay path|heat|chunks|reach]\n"
    "      Prints a floor as text, or draws it.\n"
    "  audit   --first-seed HEX --count N\n"
    "      Searches every campaign floor of N seeds, or with --abyss one floor of each.\n"
    "  route   --seed HEX --floors N [--from N]\n"
    "      Prints a replay script that plays N floors in Calm, with no tools or damage.\n"
    "      With --from it starts on that floor, as practice.\n"
    "  play    --seed HEX --floors N [--from N]\n"
    "      The same with creatures, traps and bosses.\n"
    "  deaths  --first-seed HEX --count N [--from N] [--floors N]\n"
    "      How often a fallible bot is hurt and dies on each floor, and of what.\n"
    "  catalog --first-seed HEX --count N\n"
    "      Describes every floor of N seeds, a line each.\n"
    "\n"
    "Exit status: 0 done, 1 a floor failed or a file could not be written, 2 bad usage.";

typedef struct {
    const char *name;
    int (*run)(const Request *request);
    const char *required, *optional; // letters of Option
} Command;

static const Command commands[] = {
    {"show", command_show, "sf", "poz"},    {"audit", command_audit, "Sc", ""},
    {"route", command_route, "sF", "b"},    {"play", command_play, "sF", "b"},
    {"deaths", command_deaths, "Sc", "bF"}, {"catalog", command_catalog, "Sc", ""},
};

typedef struct {
    char letter;
    const char *name, *argument, *help;
    char *value;
} Option;

G_GNUC_PRINTF(1, 2) static bool usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "floors: %s; see --help\n", text);
    return false;
}

static bool read_number(const Option *option, int most, int *number) {
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(option->value, 10, 1, (guint64)most, &value, NULL)) {
        return usage("--%s takes a number from 1 to %d, not '%s'", option->name, most,
                     option->value);
    }
    *number = (int)value;
    return true;
}

static bool read_seed(const Option *option, uint32_t *seed) {
    const char *digits = option->value + (g_ascii_strncasecmp(option->value, "0x", 2) ? 0 : 2);
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL)) {
        return usage("--%s takes up to 8 hex digits, not '%s'", option->name, option->value);
    }
    *seed = (uint32_t)value;
    return true;
}

static bool read_overlay(const Option *option, Overlay *overlay) {
    static const char *const names[] = {"none", "path", "heat", "chunks", "reach"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(option->value, names[i]) == 0) {
            *overlay = (Overlay)i;
            return true;
        }
    }
    return usage("--overlay takes path, heat, chunks or reach, not '%s'", option->value);
}

static bool read_option(const Command *command, const Option *option, Request *request) {
    const bool required = strchr(command->required, option->letter);
    if (!option->value) {
        return !required || usage("%s needs --%s", command->name, option->name);
    }
    if (!required && !strchr(command->optional, option->letter)) {
        return usage("%s does not take --%s", command->name, option->name);
    }
    switch (option->letter) {
    case 'f':
    case 'F':
        return read_number(option, floor_count(request->mode), &request->floor);
    case 'b':
        return read_number(option, int_min(floor_count(request->mode), floor_count(RUN_CAMPAIGN)),
                           &request->first_floor);
    case 'c':
        return read_number(option, MAX_COUNT, &request->count);
    case 'z':
        return read_number(option, MAX_SCALE, &request->scale);
    case 'o':
        return read_overlay(option, &request->overlay);
    case 'p':
        request->png = option->value;
        return true;
    default:
        return read_seed(option, &request->seed);
    }
}

static Option options[] = {
    {'s', "seed", "HEX", "The run's seed, as the game shows it", NULL},
    {'f', "floor", "N", "Which floor of the run, from 1", NULL},
    {'p', "png", "FILE", "Draw a picture", NULL},
    {'z', "scale", "N", "Pixels to a tile (default 6)", NULL},
    {'o', "overlay", "NAME", "path, heat, chunks or reach", NULL},
    {'S', "first-seed", "HEX", "The first of consecutive seeds", NULL},
    {'c', "count", "N", "How many seeds", NULL},
    {'F', "floors", "N", "How many floors to play", NULL},
    {'b', "from", "N", "The first floor to play (default 1)", NULL},
};

static bool parse(int *argc, char ***argv, Request *request) {
    gboolean modes[RUN_MODE_COUNT] = {0};
    GOptionEntry entries[COUNT_OF(options) + RUN_MODE_COUNT] = {
        {"abyss", 0, 0, G_OPTION_ARG_NONE, &modes[RUN_ABYSS], "The Abyss, not the campaign", NULL},
        {"tutorial", 0, 0, G_OPTION_ARG_NONE, &modes[RUN_TUTORIAL], "The tutorial", NULL},
        {"hidden", 0, 0, G_OPTION_ARG_NONE, &modes[RUN_HIDDEN], "The hidden floor", NULL},
    };
    for (int i = 0; i < COUNT_OF(options); i++) {
        entries[RUN_MODE_COUNT - 1 + i] = (GOptionEntry){
            options[i].name,    0, 0, G_OPTION_ARG_FILENAME, &options[i].value, options[i].help,
            options[i].argument};
    }
    g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, argc, argv, &error)) {
        return usage("%s", error->message);
    }
    for (RunMode mode = RUN_ABYSS; mode < RUN_MODE_COUNT; mode++) {
        if (modes[mode] && request->mode != RUN_CAMPAIGN) {
            return usage("give only one of --abyss, --tutorial and --hidden");
        }
        request->mode = modes[mode] ? mode : request->mode;
    }
    return *argc == 2 || usage("give one command: show, audit, route, play, deaths or catalog");
}

int main(int argc, char **argv) {
    setlocale(LC_ALL, "");
    Request request = {.first_floor = 1, .scale = 6};
    if (!parse(&argc, &argv, &request)) {
        return EXIT_USAGE;
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) != 0) {
            continue;
        }
        for (int j = 0; j < COUNT_OF(options); j++) {
            if (!read_option(&commands[i], &options[j], &request)) {
                return EXIT_USAGE;
            }
        }
        const int status = commands[i].run(&request);
        if (fflush(stdout) != 0 || ferror(stdout)) {
            perror("floors: standard output");
            return EXIT_FAULT;
        }
        return status;
    }
    usage("unknown command '%s'", argv[1]);
    return EXIT_USAGE;
}
