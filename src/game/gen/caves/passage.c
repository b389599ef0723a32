#include "game/gen/caves/passage.h"

#include "engine/hash.h"

#define CAVERN_LID 3 // rows of rock between a cavern and the hub above
#define SHORTEST_SPUR 15
#define HIGHEST_FLOOR 10
#define LOWEST_FLOOR (FLOOR_MAX_HEIGHT - 6)

static End chamber_end(const FloorPlan *plan, const Room *chamber, Heading heading) {
    const PortSet side = heading_is_leftward(heading) ? HEADINGS_LEFT : HEADINGS_RIGHT;
    const bool busy = chamber->open & HEADINGS_VERTICAL || (chamber->open & side) == side;
    End end = {.hub = chamber_hub(plan, chamber),
               .level = passage_level_at(chamber),
               .clear = busy ? 14 : 4,
               .signpost = chamber_points_to(chamber, heading)};
    if (chamber->open & CHAMBER_CAVERN) {
        const Box box = room_tiles(chamber);
        const Room *above = &plan->rooms[chamber_beside(plan, chamber, HEADING_UP)];
        end.cavern_radius =
            side == HEADINGS_LEFT ? end.hub.x - box.left : box.right - 1 - end.hub.x;
        end.cavern_height = end.hub.y - chamber_hub(plan, above).y - CAVERN_LID;
    }
    return end;
}

static End far_end(const FloorPlan *plan, const Room *chamber, Heading heading, Hub from) {
    const bool leftward = heading_is_leftward(heading);
    if (!chamber_is_dug_toward(chamber, heading)) {
        const Box box = room_tiles(chamber);
        const uint32_t luck = hash_place(plan->seed, from.x + leftward, from.y);
        const int length = SHORTEST_SPUR + (int)(luck & 15);
        const int x =
            int_clamp(from.x + (leftward ? -length : length), box.left + 1, box.right - 2);
        const int y = int_clamp(from.y - 4 + (int)(luck >> 4 & 7), HIGHEST_FLOOR, LOWEST_FLOOR);
        return (End){.hub = {.x = x, .y = y}, .level = 3, .clear = 4};
    }
    const Room *other = &plan->rooms[chamber_beside(plan, chamber, heading)];
    if (is_chamber(other)) {
        return chamber_end(plan, other, heading ^ 1);
    }
    const Box box = room_tiles(other);
    const int port = template_port_near(other, leftward ? SIDE_RIGHT : SIDE_LEFT, from.y);
    return (End){
        .hub = {.x = leftward ? box.right : box.left - 1, .y = template_port_floor(other, port)},
        .level = PORT_LEVEL,
        .clear = is_encounter(other) ? 14 : 8};
}

void passage_begin(Passage *passage, const FloorPlan *plan, const Room *chamber, Heading heading) {
    const bool leftward = heading_is_leftward(heading);
    const bool dug = chamber_is_dug_toward(chamber, heading);
    const End near = chamber_end(plan, chamber, heading);
    const End far = far_end(plan, chamber, heading, near.hub);
    passage->left = leftward ? far : near;
    passage->right = leftward ? near : far;
    passage->blind = dug ? 0 : (leftward ? -1 : 1);
    passage->lit =
        dug && chamber->on_path && plan->rooms[chamber_beside(plan, chamber, heading)].on_path;
    passage->seed = hash_place(plan->seed, passage->left.hub.x,
                               passage->left.hub.y << 8 | passage->right.hub.y);
}

// A stretch of ground: how far each of its columns is below the one before it all.
typedef struct {
    int8_t length;
    uint8_t pits; // a bit for each column
    bool obstacle;
    int8_t drops[7];
} Stretch;

// Each is also used upside down, unless it is an obstacle.
static const Stretch stretches[16] = {
    {.length = 3},
    {.length = 5},
    {.length = 2, .drops = {1, 1}},
    {.length = 3, .drops = {1, 2, 2}},
    {.length = 4, .drops = {1, 2, 3, 3}},
    {.length = 5, .drops = {1, 2, 3, 4, 4}},
    {.length = 7, .drops = {1, 2, 3, 4, 5, 6, 6}},
    {.length = 6, .drops = {1, 2, 3, 4, 5, 5}},
    {.length = 4, .drops = {0, 2, 2, 2}},
    {.length = 6, .drops = {0, 2, 2, 4, 4, 4}},
    {.length = 6, .drops = {1, 1, 1, 2, 2, 2}},
    // Stalagmites.
    {.length = 5, .obstacle = true, .drops = {0, -1, -3, -1, 0}},
    {.length = 4, .obstacle = true, .drops = {0, -2, 0, 0}},
    {.length = 7, .obstacle = true, .drops = {0, -2, -4, -2, -3, -1, 0}},
    // Pits.
    {.length = 6, .obstacle = true, .pits = 0x0C, .drops = {0, 0, PIT_DEPTH, PIT_DEPTH}},
    {.length = 7, .obstacle = true, .pits = 0x1C, .drops = {0, 0, PIT_DEPTH, PIT_DEPTH, PIT_DEPTH}},
};

// Stalagmites have two chances each. Pits grow commoner and wider with depth.
static const Stretch *pick_stretch(uint32_t luck, int depth) {
    const int narrow_pit = COUNT_OF(stretches) - 2;
    const int first_stalagmite = narrow_pit - 3;
    const bool pit = (int)(luck >> 8 & 63) < 4 + depth;
    if (pit) {
        return &stretches[narrow_pit + ((int)(luck >> 16 & 7) < depth)];
    }
    const int pick = (int)(luck & 255) % (narrow_pit + 3);
    return &stretches[pick < narrow_pit ? pick : first_stalagmite + pick - narrow_pit];
}

// The row, at column `i`, of the straight line between the level parts of the ends.
static int straight_row(const Passage *passage, int i, int last) {
    const int first = passage->left.level;
    return passage->left.hub.y +
           (passage->right.hub.y - passage->left.hub.y) * (i - first) / (last - first);
}

void passage_trace(Passage *passage, int depth, int last_x) {
    const int length = passage->right.hub.x - passage->left.hub.x;
    const int last = length - passage->right.level;
    const int goal = passage->right.hub.y;
    int y = passage->left.hub.y;
    CHECK(length < MAX_PASSAGE_COLUMNS &&
          int_abs(goal - y) <= MAX_STEP * (last - passage->left.level));
    bytes_fill(passage->floor, goal, sizeof passage->floor);
    bytes_fill(passage->floor, y, (size_t)passage->left.level + 1);
    passage->pits = 0;
    for (int i = passage->left.level; i < last && i < last_x - passage->left.hub.x;) {
        const uint32_t luck = hash_mix(passage->seed, (uint32_t)i);
        const Stretch *stretch = pick_stretch(luck, depth);
        const int end = i + stretch->length;
        const int line = straight_row(passage, int_min(end, last), last);
        const int sign = stretch->obstacle || y + 3 - (int)(luck >> 29) < line ? 1 : -1;
        const int end_y = y + sign * stretch->drops[stretch->length - 1];
        const bool in_the_way =
            stretch->obstacle && (i < passage->left.clear || end > length - passage->right.clear);
        if (in_the_way || int_abs(goal - end_y) > last - end ||
            int_abs(end_y - line) > PASSAGE_WANDER || end_y < HIGHEST_FLOOR ||
            end_y > LOWEST_FLOOR) {
            // One column toward the goal, steeply if there is no room to spare.
            const bool steep = int_abs(goal - y) > last - i;
            y = int_approach(y, goal, steep ? MAX_STEP : 1);
            passage->floor[++i] = (uint8_t)y;
            continue;
        }
        passage->pits |= (uint64_t)stretch->pits << (i + 1);
        for (int j = 0; j < stretch->length; j++) {
            passage->floor[++i] = (uint8_t)(y + sign * stretch->drops[j]);
        }
        y = end_y;
    }
}
