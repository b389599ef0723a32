#include "content/define.h"

DEFINE_FLOOR_EVENT(SHORT_CLOCK) = {
    .text = {.name = "SHORT CLOCK", .entry = "IT IS LATER THAN YOU THINK."},
    .rules = {.clock_cut_percent = 40},
};
