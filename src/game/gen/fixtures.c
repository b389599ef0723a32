#include "game/chapter.h"
#include "game/gen/catalog.h"
#include "game/gen/caves/caves.h"
#include "game/gen/stages.h"

#define SIDE_EXIT_GAP 5 // in tiles from the exit, toward the entrance

static void gather(FloorPlan *plan, int index) {
    const Room *room = &plan->rooms[index];
    const TemplateHead head = catalog_head(room);
    const uint16_t left = (uint16_t)(room->x * CELL_WIDTH);
    const uint16_t top = (uint16_t)(room->y * CELL_HEIGHT);
    const bool whole_floor = role_is_whole_floor(room->role);
    if (index == plan->entrance_room) {
        plan->entrance_x = (uint16_t)(left + (whole_floor ? head.start_x : head.spot_x));
        plan->entrance_y = (uint16_t)(top + (whole_floor ? head.start_y : head.spot_y));
    }
    if (index == plan->exit_room) {
        plan->exit_x = (uint16_t)(left + head.spot_x);
        plan->exit_y = (uint16_t)(top + head.spot_y);
    }
    for (int i = 0; i < head.lift_count && plan->lift_count < MAX_LIFTS; i++) {
        // A room with no heat has no crushers.
        if (head.lifts[i].kind == LIFT_DECK || room->heat > 0 || whole_floor) {
            Lift *lift = &plan->lifts[plan->lift_count++];
            *lift = head.lifts[i];
            lift->x += left;
            lift->y += top;
        }
    }
    for (int i = 0; i < head.pool_count && plan->pool_count < MAX_POOLS; i++) {
        Pool *pool = &plan->pools[plan->pool_count++];
        *pool = head.pools[i];
        pool->x += left;
        pool->y += top;
    }
}

void fixtures_gather(FloorPlan *plan) {
    plan->width = (uint16_t)(plan->spec.columns * CELL_WIDTH);
    plan->height = (uint16_t)(plan->spec.rows * CELL_HEIGHT);
    if (plan->spec.builder == BUILDER_CAVES) {
        caves_finish(plan);
    }
    for (int i = 0; i < plan->room_count; i++) {
        if (plan->rooms[i].template != 0) {
            gather(plan, i);
        }
    }
    if (plan->spec.builder == BUILDER_ARENA && plan->spec.mode == RUN_CAMPAIGN &&
        chapter_fork_after(plan->spec.chapter).side != NO_CHAPTER) {
        plan->side_exit_x =
            (uint16_t)(plan->exit_x + SIDE_EXIT_GAP * int_sign(plan->entrance_x - plan->exit_x));
    }
}

bool plan_sign_text(const FloorPlan *plan, int x, int y, char text[SIGN_TEXT_SIZE]) {
    // Only a whole floor has signs, and it is room 0, at the origin.
    const int count = plan->room_count > 0 ? catalog_head(&plan->rooms[0]).sign_count : 0;
    for (int i = 0; i < count; i++) {
        const Sign sign = catalog_sign(&plan->rooms[0], i);
        if (sign.x == x && sign.y == y) {
            bytes_copy(text, sign.text, SIGN_TEXT_SIZE);
            return true;
        }
    }
    return false;
}
