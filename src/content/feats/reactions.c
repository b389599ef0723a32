// Feats of making one thing act on another.
#include "content/define.h"
#include "game/app/feats/feat.h"

#define FRESH_LINK_TICKS 2

// True if a creature has just been killed by a chain reaction that has this kind in it.
static bool is_chain_kill_with(const FeatMoment *at, ThingKind kind) {
    const Chain *chain = &at->game->chain;
    bool found = false;
    for (int i = 0; i < COUNT_OF(chain->kinds); i++) {
        found |= chain->kinds[i] == kind;
    }
    return found && (kind_traits(at->event->value) & TRAIT_HOSTILE) &&
           at->game->floor_ticks - chain->last_tick <= FRESH_LINK_TICKS;
}

static bool has_puddle_of(const Liquids *liquids, unsigned filling) {
    bool found = false;
    for (int i = 0; i < liquids->puddle_count; i++) {
        found |= liquids->puddles[i].filling == filling;
    }
    return found;
}

DEFINE_FEAT(SHORT_CHAIN) = {
    .text = {.name = "KNOCK-ON",
             .epitaph = "SET OFF A CHAIN REACTION",
             .entry = "HIT ONE THING INTO ANOTHER, AND THAT INTO A THIRD."},
    .rules = {.on = EVENT_CHAIN, .fame = 2, .icon = THING_QUILLBACK},
};

static bool is_long(const FeatMoment *at) {
    return at->event->value >= 6;
}

DEFINE_FEAT(LONG_CHAIN) = {
    .text = {.name = "BEST-LAID PLANS",
             .epitaph = "SET OFF A CHAIN OF SIX",
             .entry = "SET OFF A CHAIN REACTION OF SIX LINKS. KEGS AND FIRE HELP."},
    .rules = {.on = EVENT_CHAIN, .is_done = is_long, .fame = 7, .icon = THING_OIL_FLASK},
};

static bool is_by_dart(const FeatMoment *at) {
    return is_chain_kill_with(at, THING_DART_TRAP);
}

DEFINE_FEAT(DART_KILL) = {
    .text = {.name = "BORROWED DART",
             .epitaph = "TURNED A DART TRAP ON A CREATURE",
             .entry = "THROW SOMETHING PAST A DART TRAP, SO THAT IT SHOOTS A CREATURE."},
    .rules = {.on = EVENT_KILL, .is_done = is_by_dart, .fame = 4, .icon = THING_DART},
};

static bool is_by_keg(const FeatMoment *at) {
    return is_chain_kill_with(at, THING_POWDER_KEG);
}

DEFINE_FEAT(KEG_KILL) = {
    .text = {.name = "POWDER MONKEY",
             .epitaph = "BLEW A KEG AT THE RIGHT MOMENT",
             .entry = "KILL A CREATURE BY SETTING OFF A POWDER KEG."},
    .rules = {.on = EVENT_KILL, .is_done = is_by_keg, .fame = 3, .icon = THING_POWDER_KEG},
};

static bool has_poured(const FeatMoment *at) {
    return has_puddle_of(&at->game->liquids, TILE_WATER);
}

DEFINE_FEAT(POURED) = {
    .text = {.name = "PLUMBER",
             .epitaph = "MOVED A POOL",
             .entry =
                 "BREAK THE SIDE OF A POOL, SO THAT IT FILLS A HOLLOW BELOW. THEN REACH THE EXIT."},
    .rules = {.on = EVENT_DOOR, .is_done = has_poured, .fame = 3, .icon = THING_WATER_BUTT},
};

static bool has_quenched(const FeatMoment *at) {
    const Liquids *liquids = &at->game->liquids;
    bool quenched = has_puddle_of(liquids, TILE_ROCK);
    for (int i = 0; i < COUNT_OF(liquids->quenched); i++) {
        quenched |= liquids->quenched[i] != 0;
    }
    return quenched;
}

DEFINE_FEAT(QUENCHED) = {
    .text = {.name = "COLD FEET",
             .epitaph = "TURNED LAVA TO ROCK",
             .entry = "TURN LAVA TO ROCK WITH WATER. THEN REACH THE EXIT."},
    .rules = {.on = EVENT_DOOR, .is_done = has_quenched, .fame = 5, .icon = THING_CINDER_NEWT},
};

static bool is_false_wall(const FeatMoment *at) {
    return at->event->value == TILE_CRACKED;
}

DEFINE_FEAT(FALSE_WALL) = {
    .text = {.name = "HOLLOW KNOCK",
             .epitaph = "FOUND A FALSE WALL",
             .entry = "SOME WALLS ARE CRACKED. WHIP ONE."},
    .rules = {.on = EVENT_GATE_OPENS, .is_done = is_false_wall, .fame = 2, .icon = THING_PICK},
};

static bool is_in_sealed_room(const FeatMoment *at) {
    const FloorPlan *plan = &at->game->plan;
    const int room = plan_room_at(plan, at->event->x_px / TILE_PX / CELL_WIDTH,
                                  at->event->y_px / TILE_PX / CELL_HEIGHT);
    return room != NO_ROOM && plan->rooms[room].sealed && kind_rules(at->event->value).gold > 0;
}

DEFINE_FEAT(SEALED_ROOM) = {
    .text = {.name = "SAFE CRACKER",
             .epitaph = "LOOTED A SEALED ROOM",
             .entry = "TAKE TREASURE FROM A ROOM THAT IS SEALED IN THE ROCK."},
    .rules = {.on = EVENT_COLLECT, .is_done = is_in_sealed_room, .fame = 2, .icon = THING_BOMB_BAG},
};
