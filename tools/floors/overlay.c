#include "tools/floors/overlay.h"

#include "tools/audit/needs.h"
#include "tools/audit/quest.h"

const char *overlay_key(Overlay overlay) {
    static const char *const keys[] = {
        [OVERLAY_NONE] = "",
        [OVERLAY_PATH] = "rooms on the critical path, marked with their intensity (X is 10)",
        [OVERLAY_HEAT] = "each room's heat (X is 10)",
        [OVERLAY_CHUNKS] = "+ is the edge of a chunk",
        [OVERLAY_REACH] = "o is a resting place that leads to the exit, and X one that does not",
        [OVERLAY_LOOT] =
            "R is loot that takes a rope or gear, and X loot that takes a bomb or a pick",
    };
    return keys[overlay];
}

// From blue at 0 to red at 10.
static Highlight level_highlight(int level) {
    return (Highlight){"0123456789X"[level],
                       (uint32_t)(level * 25 << 16 | 0x5000 | (250 - level * 25))};
}

static void highlight_reach(Highlight *highlights, const WholeFloor *floor) {
    Quest quest;
    quest_start(&quest, floor->tiles, floor->width, floor->height);
    quest_check(&quest);
    for (int i = 0; i < floor->width * floor->height * REST_KIND_COUNT; i++) {
        const int tile = i / REST_KIND_COUNT;
        const Place place = {tile % floor->width, tile / floor->width, (Rest)(i % REST_KIND_COUNT)};
        Mover start;
        int macro = 0;
        if (prover_may_enter(quest.prover, place.x, place.y) && highlights[tile].mark != 'X' &&
            place_start(place, prover_terrain(quest.prover), &start)) {
            const bool leads_on = prover_distance(quest.prover, place, &macro) >= 0;
            highlights[tile] = leads_on ? (Highlight){'o', 0x30FF50} : (Highlight){'X', 0xFF0000};
        }
    }
    quest_end(&quest);
}

static void highlight_loot(Highlight *highlights, const WholeFloor *floor) {
    g_autofree uint8_t *needs = needs_find(floor);
    for (int i = 0; i < floor->width * floor->height; i++) {
        if (tile_holds_loot(floor->tiles[i]) && needs[i] != NEED_NOTHING) {
            highlights[i] =
                needs[i] == NEED_ROPE ? (Highlight){'R', 0x00FFFF} : (Highlight){'X', 0xFF0000};
        }
    }
}

Highlight *overlay_make(const WholeFloor *floor, Overlay overlay) {
    Highlight *highlights = g_new0(Highlight, (size_t)(floor->width * floor->height));
    for (int i = 0; i < floor->width * floor->height; i++) {
        const int x = i % floor->width;
        const int y = i / floor->width;
        const int index = plan_room_at(&floor->plan, x / CELL_WIDTH, y / CELL_HEIGHT);
        const Room *room = index == NO_ROOM ? NULL : &floor->plan.rooms[index];
        if (overlay == OVERLAY_CHUNKS && (x % CHUNK_SIDE == 0 || y % CHUNK_SIDE == 0)) {
            highlights[i] = (Highlight){'+', 0x00FFFF};
        } else if (overlay == OVERLAY_HEAT && room) {
            highlights[i] = level_highlight(room->heat);
        } else if (overlay == OVERLAY_PATH && room && room->on_path) {
            highlights[i] = level_highlight(room->intensity);
        }
    }
    if (overlay == OVERLAY_REACH) {
        highlight_reach(highlights, floor);
    } else if (overlay == OVERLAY_LOOT) {
        highlight_loot(highlights, floor);
    }
    return highlights;
}
