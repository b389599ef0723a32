#include "game/sim/player/worn.h"

#include "game/sim/player/explorer.h"
#include "game/sim/things/wake.h"

#define SHED_TICKS 60 // before it can be picked up again
#define MAX_TOOL_LIFTS 3

WornCache worn_cache;

void worn_load(void) {
    hook_list_load(&worn_cache.hooks, worn_rows, worn_order, worn_count,
                   HOOK_INDEX(WornDef, perks));
    for (int place = 0; place < worn_count; place++) {
        WornDef def;
        content_fetch(&worn_rows[content_at(worn_order, place)], 0, &def, sizeof def);
        CHECK(def.kind != THING_NONE);
        worn_cache.kinds[place] = (ThingKind)def.kind;
        for (int perk = 0; perk < PERK_COUNT; perk++) {
            worn_cache.givers[perk] |= (uint64_t)(def.perks >> perk & 1) << place;
        }
    }
}

uint64_t worn_bit(ThingKind kind) {
    for (int place = 0; place < worn_count; place++) {
        if (worn_kind_at(place) == kind) {
            return 1ULL << place;
        }
    }
    return 0;
}

void worn_put_on(Player *player, ThingKind kind) {
    player->worn.gear |= worn_bit(kind);
    explorer_show(player, kind, READING_TICKS);
}

void worn_shed(Game *game, Player *player, const Body *at) {
    if (!player->worn.gear) {
        return;
    }
    const ThingKind kind = worn_kind_at(__builtin_ctzll(player->worn.gear));
    worn_take_off(player, kind);
    player->worn.air.diving = false;
    Thing *shed = wake_drop(game, kind, at->x, at->y);
    if (shed) {
        shed->body.vy = -FIXED(3);
        shed->flash_ticks = SHED_TICKS;
    }
}

bool worn_spend_tool_lift(Player *player) {
    if (player->worn.air.tool_lifts == MAX_TOOL_LIFTS) {
        return false;
    }
    player->worn.air.tool_lifts++;
    return true;
}
