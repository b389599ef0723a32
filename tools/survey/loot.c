#include "tools/survey/loot.h"

#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/kind.h"
#include "tools/audit/needs.h"
#include "tools/audit/quest.h"

static void look_from(bool *seen, const WholeFloor *floor, Place place) {
    const Box view = box_clipped(
        box_grown((Box){place.x, place.y, place.x + 1, place.y + 1}, SIGHT_TILES_X, SIGHT_TILES_Y),
        (Box){0, 0, floor->width, floor->height});
    for (int y = view.top; y < view.bottom; y++) {
        memset(&seen[y * floor->width + view.left], true, (size_t)(view.right - view.left));
    }
}

// For each tile, whether it is seen on the way to each key and then to the exit.
static bool *find_seen_tiles(const WholeFloor *floor) {
    bool *seen = g_new0(bool, (size_t)(floor->width * floor->height));
    Quest quest;
    quest_start(&quest, floor->tiles, floor->width, floor->height);
    const Ground *ground = prover_ground(quest.prover);
    int place = ground_number(ground, (Place){quest.entrance_x, quest.entrance_y, REST_STANDING});
    while (!quest.goal_is_exit && quest_next_leg(&quest) == LEG_SAFE) {
        for (const Move *move = prover_first_move(quest.prover, place); move;
             move = prover_first_move(quest.prover, place)) {
            place = move->to;
            look_from(seen, floor, ground_place(ground, place));
        }
    }
    quest_end(&quest);
    return seen;
}

Loot loot_survey(const Game *game, const WholeFloor *floor) {
    g_autofree uint8_t *needs = needs_find(floor);
    g_autofree bool *seen = find_seen_tiles(floor);
    bool counted[MAX_CELL_ROWS][MAX_CELL_COLUMNS] = {0};
    Loot loot = {0};
    for (int i = 0; i < floor->width * floor->height; i++) {
        const int x = i % floor->width;
        const int y = i / floor->width;
        const int room = plan_room_at(&floor->plan, x / CELL_WIDTH, y / CELL_HEIGHT);
        if (!tile_holds_loot(floor->tiles[i]) ||
            (room != NO_ROOM && floor->plan.rooms[room].role == ROLE_SHOP)) {
            continue;
        }
        const ThingKind kind = spawn_kind_in_slot(game, floor->tiles[i], x, y);
        const int value = store_worth(kind);
        if (value == 0) {
            continue; // a creature woke there instead
        }
        const bool takes_a_tool = needs[i] != NEED_NOTHING;
        loot.count++;
        loot.value += value;
        loot.count_needing_tools += takes_a_tool;
        loot.value_needing_tools += takes_a_tool ? value : 0;
        bool *cell = &counted[y / CELL_HEIGHT][x / CELL_WIDTH];
        if (seen[i] && !*cell && value >= PRIZE_LEAST_VALUE &&
            (takes_a_tool || kind == kind_for(JOB_IDOL))) {
            *cell = true;
            loot.prizes_in_sight++;
        }
    }
    return loot;
}
