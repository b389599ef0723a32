#include "tools/audit/audit.h"

#include "game/gen/caves/caves.h"
#include "game/gen/stages.h"
#include "tools/audit/quest.h"

#define BOSS_ARENA_TILES 60
#define HUB_TILES 50

static int count_tiles(const WholeFloor *floor, Box area, TileKind first, TileKind last) {
    int count = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const TileKind kind = tile_kind(whole_floor_at(floor, x, y));
            count += kind >= first && kind <= last;
        }
    }
    return count;
}

// With the side exit as the only one, or without it.
static char *check_ways(const WholeFloor *floor, bool by_side_exit) {
    Quest quest;
    quest_start(&quest, floor->tiles, floor->width, floor->height);
    quest_choose_exit(&quest, &floor->plan, by_side_exit);
    const LegResult result = quest_check(&quest);
    quest_end(&quest);
    if (result == LEG_SAFE) {
        return NULL;
    }
    return g_strdup_printf("%s: stuck at x=%d y=%d",
                           result == LEG_SOFT_LOCK ? "soft lock" : "unwinnable", quest.stuck.x,
                           quest.stuck.y);
}

static const char *size_fault(const FloorPlan *plan, const Room *room) {
    const Box box = room_tiles(room);
    if (box.right > plan->width || box.bottom > plan->height ||
        room->columns + room->rows > ROOM_MAX_SPAN) {
        return "is outside the floor, or too big";
    }
    if (room->role == ROLE_LANDMARK && (room->columns < 2 || room->rows < 2)) {
        return "is a landmark, but not a giant room";
    }
    if (room->role == ROLE_LANDMARK && plan->spec.builder == BUILDER_SCATTER &&
        box.right - box.left < HUB_TILES) {
        return "is too narrow for a hub";
    }
    const bool cramped = room->role == ROLE_ARENA && box.right - box.left < BOSS_ARENA_TILES;
    return cramped ? "is too narrow for a boss" : NULL;
}

static char *check_rooms(const WholeFloor *floor) {
    const FloorPlan *plan = &floor->plan;
    int landmarks = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const char *fault = size_fault(plan, &plan->rooms[i]);
        if (fault) {
            return g_strdup_printf("room %d %s", i, fault);
        }
        landmarks += plan->rooms[i].role == ROLE_LANDMARK;
    }
    if (role_is_whole_floor(plan->rooms[0].role)) {
        return NULL;
    }
    if (landmarks != 1) {
        return g_strdup_printf("%d landmarks", landmarks);
    }
    const int threats = count_tiles(floor, room_tiles(&plan->rooms[plan->entrance_room]),
                                    TILE_SLOT_DART_LEFT, TILE_SLOT_FLYER);
    return threats > 0 ? g_strdup("a creature or trap in the first room") : NULL;
}

static char *check_checkpoints(const WholeFloor *floor) {
    const FloorPlan *plan = &floor->plan;
    int seconds = 0;
    for (int step = 1; step < plan->path_length; step++) {
        const Room *room = &plan->rooms[plan->path[step]];
        seconds += pacing_seconds(&plan->rooms[plan->path[step - 1]]);
        if (seconds > CHECKPOINT_MAX_SECONDS) {
            return g_strdup_printf("%d seconds with no checkpoint, by room %d of the path", seconds,
                                   step);
        }
        if (count_tiles(floor, room_tiles(room), TILE_CHECKPOINT, TILE_CHECKPOINT) == 0) {
            continue;
        }
        if (seconds < CHECKPOINT_MIN_SECONDS) {
            return g_strdup_printf("a checkpoint after only %d seconds", seconds);
        }
        if (role_is_challenge(room->role) ||
            count_tiles(floor, room_tiles(room), TILE_SLOT_DART_LEFT, TILE_SLOT_FLYER) > 0) {
            return g_strdup_printf("a checkpoint in a fight or puzzle, room %d of the path", step);
        }
        seconds = 0;
    }
    return NULL;
}

// Tunnels are not proven pieces, so a lake could be holed.
static char *check_caves(const WholeFloor *floor) {
    const FloorPlan *plan = &floor->plan;
    const Box whole = {0, 0, floor->width, floor->height};
    if (count_tiles(floor, box_clipped(caves_safe_zone(plan), whole), TILE_SLOT_DART_LEFT,
                    TILE_SLOT_FLYER) > 0) {
        return g_strdup("a creature or trap within a screen of the entrance");
    }
    for (int i = 0; i < floor->width * floor->height; i++) {
        const int beside[] = {i - 1, i + 1, i + floor->width};
        for (int j = 0; j < COUNT_OF(beside) && floor->tiles[i] & TILE_LIQUID; j++) {
            if (!(tile_layers(floor->tiles[beside[j]]) & (TILE_SOLID | TILE_LIQUID))) {
                return g_strdup_printf("a leak at x=%d y=%d", i % floor->width, i / floor->width);
            }
        }
    }
    return NULL;
}

char *audit_floor(const WholeFloor *floor) {
    char *fault = check_ways(floor, false);
    if (!fault && floor->plan.side_exit_x) {
        fault = check_ways(floor, true);
    }
    if (!fault) {
        fault = check_rooms(floor);
    }
    if (!fault && floor->plan.spec.builder == BUILDER_CAVES) {
        fault = check_caves(floor);
    }
    return fault ? fault : check_checkpoints(floor);
}
