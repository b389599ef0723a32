#include "gen/builder.h"

const Builder builders[BUILDER_KIND_COUNT] = {
    [BUILDER_PATH] = {.name = "path", .lay_out = path_lay_out},
    [BUILDER_CAVES] = {.name = "caves", .lay_out = caves_lay_out},
    [BUILDER_TUTORIAL] = {.name = "tutorial", .lay_out = authored_lay_out},
    [BUILDER_ARENA] = {.name = "arena", .lay_out = authored_lay_out},
    [BUILDER_HIDDEN] = {.name = "hidden", .lay_out = authored_lay_out},
};
