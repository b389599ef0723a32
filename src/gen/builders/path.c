// The solution path. The route comes first: it starts in a top corner, wanders
// along each row and drops to the next, and ends in a bottom corner. What is
// left of each row becomes side rooms or stays rock.
#include "gen/builder.h"
#include "gen/dice.h"
#include "gen/layout.h"

void path_lay_out(FloorPlan *plan) {
    const int columns = plan->spec.columns;
    int direction = dice_direction();
    int x = direction > 0 ? 0 : columns - 1;
    int room = layout_add(plan, x, 0, ROLE_PLAIN);
    plan->entrance_room = (uint8_t)room;
    for (int y = 0; y < plan->spec.rows; y++) {
        const bool last_row = y == plan->spec.rows - 1;
        const int space = direction > 0 ? columns - 1 - x : x;
        for (int steps = last_row ? space : random_range(space / 2, space + 1); steps > 0;
             steps--) {
            x += direction;
            room = layout_extend(plan, room, x, y, ROLE_PLAIN, LINK_ONWARD);
        }
        if (!last_row) {
            room = layout_extend(plan, room, x, y + 1, ROLE_PLAIN, LINK_ONWARD);
            direction = 2 * x < columns ? 1 : -1;
        }
    }
    plan->exit_room = (uint8_t)room;

    for (int i = 0; i < plan->room_count; i++) {
        for (int side = -1; side <= 1; side += 2) {
            if (dice_chance(75)) {
                const Role role = dice_chance(30) ? ROLE_IDOL : ROLE_TREASURE;
                layout_extend(plan, i, plan->rooms[i].x + side, plan->rooms[i].y, role,
                              LINK_BOTH_WAYS);
            }
        }
    }
}
