// Feats of moving and fighting well.
#include "content/define.h"
#include "game/app/feats/feat.h"

#define QUICK_TICKS (25 * TICKS_PER_SECOND)

static bool leaves_without(const FeatMoment *at, EventKind kind) {
    return at->game->plan.spec.builder <= BUILDER_CAVES && at->chronicle->on_floor[kind] == 0;
}

static bool is_unhurt(const FeatMoment *at) {
    return at->chronicle->on_floor[EVENT_HURT] + at->chronicle->on_floor[EVENT_DEATH] == 0;
}

static bool has_stomped_thrice(const FeatMoment *at) {
    return at->chronicle->stomps_aloft[at->event->value] >= 3;
}

DEFINE_FEAT(STEPPING_STONES) = {
    .text = {.name = "STEPPING STONES",
             .epitaph = "STOMPED THRICE WITHOUT LANDING",
             .entry = "STOMP THREE TIMES WITHOUT LANDING. HOLD {JUMP} TO BOUNCE HIGHER."},
    .rules = {.on = EVENT_STOMP, .is_done = has_stomped_thrice, .fame = 3, .icon = THING_PUFFCAP},
};

static bool has_not_whipped(const FeatMoment *at) {
    return at->game->run.floor >= 5 && leaves_without(at, EVENT_WHIP);
}

DEFINE_FEAT(NO_WHIP) = {
    .text =
        {.name = "SPARE THE LASH",
         .epitaph = "CROSSED A FLOOR WITH NO WHIP",
         .entry =
             "FINISH A FLOOR BELOW THE MINES WITHOUT CRACKING THE WHIP. STONES AND BOOTS WILL DO."},
    .rules = {.on = EVENT_DOOR, .is_done = has_not_whipped, .fame = 3, .icon = THING_ROCK},
};

static bool has_not_killed(const FeatMoment *at) {
    return at->game->run.floor >= 9 && leaves_without(at, EVENT_KILL);
}

DEFINE_FEAT(NO_KILLS) = {
    .text = {.name = "LIVE AND LET LIVE",
             .epitaph = "LEFT EVERYTHING ALIVE",
             .entry = "FINISH FLOOR 9, OR A DEEPER ONE, WITH NOTHING KILLED."},
    .rules = {.on = EVENT_DOOR, .is_done = has_not_killed, .fame = 4, .icon = THING_GRUB},
};

static bool is_unhurt_deep_down(const FeatMoment *at) {
    return at->game->run.floor >= 12 && is_unhurt(at);
}

DEFINE_FEAT(UNHURT) = {
    .text = {.name = "NOT A SCRATCH",
             .epitaph = "CAME THROUGH WITHOUT A SCRATCH",
             .entry = "FINISH FLOOR 12, OR A DEEPER ONE, WITH NOBODY HURT."},
    .rules = {.on = EVENT_DOOR, .is_done = is_unhurt_deep_down, .fame = 3, .icon = THING_HEART},
};

static bool is_quick(const FeatMoment *at) {
    return at->game->plan.spec.builder < BUILDER_CAVES && at->game->floor_ticks < QUICK_TICKS;
}

DEFINE_FEAT(QUICK_FLOOR) = {
    .text = {.name = "HOT FOOT",
             .epitaph = "RACED DOWN A FLOOR",
             .entry = "REACH AN EXIT IN UNDER 25 SECONDS. A BOMB MAKES A FINE SHORT CUT."},
    .rules = {.on = EVENT_DOOR, .is_done = is_quick, .fame = 3, .icon = THING_HARE_FOOT},
};

static bool is_unhurt_in_dark(const FeatMoment *at) {
    return at->game->floor_event.dark && is_unhurt(at);
}

DEFINE_FEAT(UNHURT_IN_DARK) = {
    .text = {.name = "NIGHT EYES",
             .epitaph = "CROSSED THE DARK UNHURT",
             .entry =
                 "FINISH A DARK FLOOR WITH NOBODY HURT. WHAT IS ABOUT TO ATTACK ALWAYS GLOWS."},
    .rules = {.on = EVENT_DOOR, .is_done = is_unhurt_in_dark, .fame = 4, .icon = THING_GLOW_JAR},
};

static bool is_late(const FeatMoment *at) {
    return at->game->clock.running && at->game->clock.ticks_left == 0;
}

DEFINE_FEAT(AFTER_HOURS) = {
    .text = {.name = "AFTER HOURS",
             .epitaph = "OUTRAN THE CURFEW",
             .entry = "LEAVE A FLOOR AFTER ITS TIME HAS RUN OUT."},
    .rules = {.on = EVENT_DOOR, .is_done = is_late, .fame = 5, .icon = THING_CURFEW},
};

DEFINE_FEAT(TOLL_SILVER) = {
    .text = {.name = "BELL RINGER",
             .epitaph = "ROBBED THE CURFEW",
             .entry = "DODGE THE CURFEW AT CLOSE QUARTERS, AND PICK UP WHAT IT DROPS."},
    .rules = {.on = EVENT_COLLECT,
              .about = THING_TOLL_SILVER,
              .fame = 6,
              .icon = THING_TOLL_SILVER},
};

static bool is_unhurt_by_boss(const FeatMoment *at) {
    return at->game->arena.boss && is_unhurt(at);
}

DEFINE_FEAT(UNHURT_BY_BOSS) = {
    .text = {.name = "MATADOR",
             .epitaph = "BEAT A BOSS UNHURT",
             .entry = "BEAT A BOSS WITH NOBODY HURT. EVERY MOVE HAS ITS WARNING."},
    .rules = {.on = EVENT_DOOR, .is_done = is_unhurt_by_boss, .fame = 7, .icon = THING_LONG_LASH},
};
