#include "game/gen/layout.h"
#include "game/gen/stages.h"

void fit_templates(FloorPlan *plan, int part) {
    for (int i = part; i < plan->room_count; i += FIT_STAGES) {
        const Room *room = &plan->rooms[i];
        // A plain room always fits: the room compiler insists on one with every port.
        if (room->template == 0 && !layout_fit(plan, i, room->role)) {
            layout_fit(plan, i, ROLE_PLAIN);
        }
        CHECK(room->template != 0);
    }
}
