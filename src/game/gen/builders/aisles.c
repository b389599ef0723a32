#include "game/gen/builder.h"

void aisles_lay_out(FloorPlan *plan) {
    path_lay_out(plan);
}
