// Feats of altars, rescues, companions and the secret chain.
#include "content/altars/altar.h"
#include "content/companions/companion.h"
#include "content/npcs/owl.h"
#include "content/npcs/stray.h"
#include "game/app/feats/feat.h"

static bool has_rescued_three(const FeatMoment *at) {
    return strays_rescued(at->game) >= STRAYS_FOR_GIFT;
}

DEFINE_FEAT(RESCUES) = {
    .text = {.name = "LOST AND FOUND",
             .epitaph = "RESCUED THREE APPRENTICES",
             .entry = "CARRY THREE APPRENTICES TO EXITS IN ONE RUN. THEIR GUILD IS GRATEFUL."},
    .rules = {.on = EVENT_DOOR, .is_done = has_rescued_three, .fame = 4, .icon = THING_STRAY},
};

static bool has_old_friend(const FeatMoment *at) {
    return companion_kind(at->game) != THING_NONE && companion_floors(at->game) >= 5;
}

DEFINE_FEAT(OLD_FRIEND) = {
    .text = {.name = "OLD FRIEND",
             .epitaph = "KEPT A FRIEND FOR FIVE FLOORS",
             .entry = "LET AN ANIMAL OUT OF ITS CAGE, AND BRING IT THROUGH FIVE EXITS."},
    .rules = {.on = EVENT_FLOOR_START, .is_done = has_old_friend, .fame = 5, .icon = THING_MOLE},
};

static bool is_favoured(const FeatMoment *at) {
    return altars_of(at->game)->gifts > GIFT_HEALTH;
}

DEFINE_FEAT(FAVOURED) = {
    .text = {.name = "GOOD PROVIDER",
             .epitaph = "WON THE GLUTTON'S FAVOUR",
             .entry = "FEED THE GLUTTON UNTIL IT HAS GIVEN THREE GIFTS. THEN REACH THE EXIT."},
    .rules = {.on = EVENT_DOOR, .is_done = is_favoured, .fame = 6, .icon = THING_GLUTTON},
};

static bool has_angered_altar(const FeatMoment *at) {
    return altar_is_angry(at->game);
}

DEFINE_FEAT(DESECRATION) = {
    .text = {.name = "BAD TABLE MANNERS",
             .epitaph = "WRONGED THE GLUTTON, AND LIVED",
             .entry = "WRONG THE GLUTTON, AND REACH THE EXIT. OFFERINGS MAKE AMENDS."},
    .rules = {.on = EVENT_DOOR,
              .is_done = has_angered_altar,
              .fame = 4,
              .icon = THING_GLUTTON_TEETH},
};

static bool has_pleased_owl(const FeatMoment *at) {
    return owls_of(at->game)->pleased > 0;
}

DEFINE_FEAT(FIRST_OWL) = {
    .text = {.name = "WHO, ME?",
             .epitaph = "ANSWERED AN OWL",
             .entry = "AN OWL IN THE MINES HAS A RIDDLE. ANSWER IT, AND REACH THE EXIT."},
    .rules = {.on = EVENT_DOOR, .is_done = has_pleased_owl, .fame = 3, .icon = THING_OWL_OF_GOLD},
};

static bool has_reached_nest(const FeatMoment *at) {
    return at->game->plan.spec.chapter == CHAPTER_NEST;
}

DEFINE_FEAT(NEST) = {
    .text = {.name = "HANDLE WITH CARE",
             .epitaph = "BROUGHT THE EGG HOME",
             .entry = "FOUR OWLS KEEP SOMETHING FRAGILE. CARRY IT TO THE DOOR THAT IT FITS."},
    .rules = {.on = EVENT_FLOOR_START,
              .is_done = has_reached_nest,
              .fame = 9,
              .icon = THING_OWL_EGG},
};
