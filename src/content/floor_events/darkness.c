#include "content/define.h"

DEFINE_FLOOR_EVENT(DARKNESS) = {
    .text = {.name = "DARKNESS", .entry = "THE LAMPS HAVE ALL GONE OUT."},
    .rules = {.dark = true},
};
