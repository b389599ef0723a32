#include "gen/builder.h"

void caves_lay_out(FloorPlan *plan) {
    path_lay_out(plan);
}
