#include "game/gen/builder.h"

void shaft_lay_out(FloorPlan *plan) {
    path_lay_out(plan);
}
