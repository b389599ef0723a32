// Calls the hooks of each curse that the run is under.
#include "content/define.h"
#include "game/sim/curse.h"

static void on_floor_start(Game *game) {
    for (int depth = 1; depth <= game->run.curse_depth; depth++) {
        const CurseRules rules = curse_rules(depth);
        if (rules.on_floor_start) {
            rules.on_floor_start(game);
        }
    }
}

static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    for (int depth = 1; depth <= game->run.curse_depth; depth++) {
        const CurseRules rules = curse_rules(depth);
        if (rules.fill_slot) {
            kind = rules.fill_slot(game, slot, x, y, kind);
        }
    }
    return kind;
}

static void on_end(Game *game, const Thing *was) {
    for (int depth = 1; depth <= game->run.curse_depth; depth++) {
        const CurseRules rules = curse_rules(depth);
        if (rules.on_end) {
            rules.on_end(game, was);
        }
    }
}

DEFINE_FEATURE(CURSES) = {
    .on_floor_start = on_floor_start, .fill_slot = fill_slot, .on_end = on_end};
