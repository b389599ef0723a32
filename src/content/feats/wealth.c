// Feats of gold, gear and shops.
#include "content/define.h"
#include "content/npcs/shop.h"
#include "game/app/feats/feat.h"
#include "game/app/saves/records.h"

DEFINE_FEAT(IDOL) = {
    .text = {.name = "LIGHT FINGERS",
             .epitaph = "GOT AWAY WITH AN IDOL",
             .entry = "CARRY AN IDOL THROUGH THE EXIT."},
    .rules = {.on = EVENT_COLLECT, .about = THING_IDOL, .fame = 2, .icon = THING_IDOL},
};

static bool has_five_idols(const FeatMoment *at) {
    return at->chronicle->tale.counts[COUNT_IDOLS] >= 5;
}

DEFINE_FEAT(FIVE_IDOLS) = {
    .text = {.name = "A PARLIAMENT",
             .epitaph = "GOT AWAY WITH FIVE IDOLS",
             .entry = "CARRY FIVE IDOLS THROUGH EXITS IN ONE RUN."},
    .rules = {.on = EVENT_COLLECT,
              .about = THING_IDOL,
              .is_done = has_five_idols,
              .fame = 6,
              .icon = THING_BOULDER},
};

static bool has_bought_six(const FeatMoment *at) {
    return at->chronicle->tale.counts[COUNT_PURCHASES] >= 6;
}

DEFINE_FEAT(REGULAR) = {
    .text = {.name = "A REGULAR",
             .epitaph = "KEPT THE SHOPS IN BUSINESS",
             .entry = "BUY SIX WARES IN ONE RUN."},
    .rules = {.on = EVENT_PURCHASE, .is_done = has_bought_six, .fame = 3, .icon = THING_BROKER},
};

static bool wears_eight(const FeatMoment *at) {
    return __builtin_popcountll(at->game->players[at->event->value].worn.gear) >= 8;
}

DEFINE_FEAT(WELL_DRESSED) = {
    .text = {.name = "WELL DRESSED",
             .epitaph = "WORE EIGHT PIECES OF GEAR",
             .entry = "GO THROUGH AN EXIT WEARING EIGHT PIECES OF GEAR."},
    .rules = {.on = EVENT_DOOR, .is_done = wears_eight, .fame = 5, .icon = THING_MOTH_CLOAK},
};

static bool is_rich(const FeatMoment *at) {
    return records_party_gold(at->game) >= 150000;
}

DEFINE_FEAT(RICH) = {
    .text = {.name = "DEEP POCKETS",
             .epitaph = "CARRIED 150,000 GOLD",
             .entry = "GO THROUGH AN EXIT WITH 150,000 GOLD AMONG YOU."},
    .rules = {.on = EVENT_DOOR, .is_done = is_rich, .fame = 6, .icon = THING_GEM_LARGE},
};

static bool is_outlawed(const FeatMoment *at) {
    return shops_of(at->game)->outlawed;
}

DEFINE_FEAT(OUTLAW) = {
    .text = {.name = "WANTED",
             .epitaph = "CROSSED A SHOPKEEPER, AND LIVED",
             .entry = "WRONG A SHOPKEEPER, AND REACH THE EXIT. A BOMB IN THE HAND IS ONE PLAN."},
    .rules = {.on = EVENT_DOOR, .is_done = is_outlawed, .fame = 5, .icon = THING_BLUNDERBUSS},
};

static bool is_pardoned(const FeatMoment *at) {
    return shops_of(at->game)->pardoned;
}

DEFINE_FEAT(PARDONED) = {
    .text = {.name = "CLEAN SLATE",
             .epitaph = "PAID THE FINE",
             .entry = "WHILE WANTED, PAY THE FINE AT AN ENTRANCE. THEN REACH THE EXIT."},
    .rules = {.on = EVENT_DOOR, .is_done = is_pardoned, .fame = 4, .icon = THING_GOLD},
};

DEFINE_FEAT(BAILIFF) = {
    .text = {.name = "DEBT SETTLED",
             .epitaph = "FELLED A BAILIFF",
             .entry = "KILL A BAILIFF. HE IS OPEN TO THE WHIP WHILE HE IS WINDED."},
    .rules = {.on = EVENT_KILL, .about = THING_BAILIFF, .fame = 7, .icon = THING_BAILIFF},
};
