#include "tools/audit/quest.h"

#include <glib.h>

// The first tile of a kind, or -1; with `reachable`, the first that a player may get into.
static int find(const Quest *quest, TileKind kind, bool reachable) {
    const size_t area = (size_t)quest->width * (size_t)quest->height;
    const Tile *found = memchr(quest->tiles, (int)kind, area);
    const int at = found ? (int)(found - quest->tiles) : -1;
    return found && (!reachable ||
                     prover_may_enter(quest->prover, at % quest->width, at / quest->width))
               ? at
               : -1;
}

static bool clear_all(Quest *quest, TileKind kind) {
    bool any = false;
    for (int at = find(quest, kind, false); at >= 0; at = find(quest, kind, false)) {
        quest->tiles[at] = TILE_AIR;
        any = true;
    }
    return any;
}

void quest_start(Quest *quest, const Tile *tiles, int width, int height) {
    *quest = (Quest){.prover = prover_new(width, height),
                     .tiles = g_memdup2(tiles, (size_t)width * (size_t)height),
                     .width = width,
                     .height = height};
    const int entrance = int_max(0, find(quest, TILE_ENTRANCE, false));
    quest->entrance_x = entrance % width;
    quest->entrance_y = entrance / width;
}

void quest_end(Quest *quest) {
    prover_free(quest->prover);
    g_free(quest->tiles);
}

void quest_choose_exit(Quest *quest, const FloorPlan *plan, bool side) {
    if (plan->side_exit_x) {
        quest->tiles[plan->exit_y * quest->width + (side ? plan->exit_x : plan->side_exit_x)] =
            TILE_AIR;
    }
}

void quest_take_key(Quest *quest, TileKind key) {
    clear_all(quest, key);
    clear_all(quest, TILE_GATE_1 + (key - TILE_SLOT_KEY_1));
}

LegResult quest_next_leg(Quest *quest) {
    const TileKind last = quest->tiles[quest->goal.top * quest->width + quest->goal.left];
    if (last >= TILE_SLOT_KEY_1 && last <= TILE_SLOT_SWITCH) {
        quest_take_key(quest, last);
    }
    prover_set_tiles(quest->prover, quest->tiles);
    prover_enter(quest->prover, quest->entrance_x, quest->entrance_y);
    const Place entrance = {quest->entrance_x, quest->entrance_y, REST_STANDING};
    quest->stuck = entrance;

    int goal = find(quest, TILE_EXIT, true);
    quest->goal_is_exit = goal >= 0;
    for (TileKind key = TILE_SLOT_KEY_1; goal < 0 && key <= TILE_SLOT_SWITCH; key++) {
        goal = find(quest, key, true);
    }
    if (goal < 0) {
        return LEG_UNWINNABLE;
    }
    const int x = goal % quest->width;
    const int y = goal / quest->width;
    quest->goal = (Box){x, y, x + 1, y + 1};
    if (prover_all_reach(quest->prover, (Box){0, 0, quest->width, quest->height}, quest->goal,
                         &quest->stuck)) {
        return LEG_SAFE;
    }
    int macro = 0;
    return prover_distance(quest->prover, entrance, &macro) < 0 ? LEG_UNWINNABLE : LEG_SOFT_LOCK;
}

static LegResult check_legs(Quest *quest) {
    LegResult result = LEG_SAFE;
    do {
        result = quest_next_leg(quest);
    } while (result == LEG_SAFE && !quest->goal_is_exit);
    return result;
}

LegResult quest_check(Quest *quest) {
    const size_t area = (size_t)quest->width * (size_t)quest->height;
    g_autofree Tile *untouched = g_memdup2(quest->tiles, area);
    const LegResult result = check_legs(quest);
    if (result != LEG_SAFE || find(quest, TILE_CRACKED, false) < 0) {
        return result;
    }
    memcpy(quest->tiles, untouched, area);
    clear_all(quest, TILE_CRACKED);
    return check_legs(quest);
}
