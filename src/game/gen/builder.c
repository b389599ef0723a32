#include "game/gen/builder.h"

const Builder builders[BUILDER_KIND_COUNT] = {
    [BUILDER_PATH] = {.name = "path", .lay_out = path_lay_out},
    [BUILDER_LOOP] = {.name = "loop", .lay_out = loop_lay_out},
    [BUILDER_LANDMARK] = {.name = "landmark", .lay_out = landmark_lay_out},
    [BUILDER_GROWTH] = {.name = "growth", .lay_out = growth_lay_out},
    [BUILDER_HALLS] = {.name = "halls", .lay_out = halls_lay_out},
    [BUILDER_BSP] = {.name = "bsp", .lay_out = bsp_lay_out},
    [BUILDER_SCATTER] = {.name = "scatter", .lay_out = scatter_lay_out, .join = spanning_tree_join},
    [BUILDER_SHAFT] = {.name = "shaft", .lay_out = shaft_lay_out},
    [BUILDER_AISLES] = {.name = "aisles", .lay_out = aisles_lay_out},
    [BUILDER_CAVES] = {.name = "caves", .lay_out = caves_lay_out},
    [BUILDER_TUTORIAL] = {.name = "tutorial", .lay_out = authored_lay_out},
    [BUILDER_ARENA] = {.name = "arena", .lay_out = authored_lay_out},
    [BUILDER_HIDDEN] = {.name = "hidden", .lay_out = authored_lay_out},
    [BUILDER_VERSUS] = {.name = "versus"},
};
