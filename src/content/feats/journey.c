// Feats of getting far: bosses, side chapters, endings and curses.
#include "content/define.h"
#include "game/app/day.h"
#include "game/app/feats/feat.h"
#include "game/sim/curse.h"

#define QUICK_WIN_TICKS (25 * 60 * TICKS_PER_SECOND)

static bool leaves_chapter(const FeatMoment *at, Chapter chapter) {
    FloorId next = run_floor(&at->game->run);
    next.number++;
    return at->game->plan.spec.chapter == chapter && floor_spec(next).chapter != chapter;
}

static bool has_won(const FeatMoment *at) {
    return at->game->phase == PHASE_WON && at->game->run.mode == RUN_CAMPAIGN;
}

DEFINE_FEAT(OLD_GULP) = {
    .text = {.name = "LANDED",
             .epitaph = "LANDED OLD GULP",
             .entry = "BEAT OLD GULP. TWO DOORS OPEN BEHIND HER."},
    .rules = {.on = EVENT_KILL, .about = THING_OLD_GULP, .fame = 5, .icon = THING_OLD_GULP},
};

DEFINE_FEAT(DOWAGER) = {
    .text = {.name = "REGRETS",
             .epitaph = "DECLINED THE DOWAGER",
             .entry = "BEAT THE DOWAGER. TWO DOORS OPEN BEHIND HER TOO."},
    .rules = {.on = EVENT_KILL, .about = THING_DOWAGER, .fame = 6, .icon = THING_DOWAGER},
};

static bool leaves_sinkhole(const FeatMoment *at) {
    return leaves_chapter(at, CHAPTER_SINKHOLE);
}

DEFINE_FEAT(SINKHOLE) = {
    .text = {.name = "SOFT LANDING",
             .epitaph = "FELL THE WHOLE SINKHOLE",
             .entry =
                 "TAKE THE SIDE DOOR AFTER OLD GULP, AND COME OUT AT THE BOTTOM OF THE SINKHOLE."},
    .rules = {.on = EVENT_DOOR, .is_done = leaves_sinkhole, .fame = 5, .icon = THING_PLUMB_BOB},
};

static bool leaves_archive(const FeatMoment *at) {
    return leaves_chapter(at, CHAPTER_ARCHIVE);
}

DEFINE_FEAT(ARCHIVE) = {
    .text = {.name = "OVERDUE",
             .epitaph = "GOT OUT OF THE ARCHIVE",
             .entry = "TAKE THE SIDE DOOR AFTER THE DOWAGER, AND GET THROUGH THE ARCHIVE."},
    .rules = {.on = EVENT_DOOR, .is_done = leaves_archive, .fame = 6, .icon = THING_FELT_SOLES},
};

DEFINE_FEAT(WIN) = {
    .text = {.name = "THE FAR SIDE", .epitaph = "REACHED THE END", .entry = "WIN THE CAMPAIGN."},
    .rules = {.on = EVENT_RUN_OVER, .is_done = has_won, .fame = 1, .icon = THING_GREAT_PLUMB},
};

static bool has_won_quickly(const FeatMoment *at) {
    return has_won(at) && at->game->run_ticks < QUICK_WIN_TICKS;
}

DEFINE_FEAT(QUICK_WIN) = {
    .text = {.name = "TERMINAL VELOCITY",
             .epitaph = "WON IN UNDER 25 MINUTES",
             .entry = "WIN IN UNDER 25 MINUTES."},
    .rules = {.on = EVENT_RUN_OVER,
              .is_done = has_won_quickly,
              .fame = 9,
              .icon = THING_SQUIB_PACK},
};

static bool has_won_truly(const FeatMoment *at) {
    return has_won(at) && game_ending(at->game) == ENDING_TRUE;
}

DEFINE_FEAT(TRUE_WIN) = {
    .text = {.name = "HOMECOMING",
             .epitaph = "PUT THE NEST TO RIGHTS",
             .entry = "REACH THE SECOND ENDING."},
    .rules = {.on = EVENT_RUN_OVER, .is_done = has_won_truly, .fame = 10, .icon = THING_CUCKOO},
};

static bool has_won_cursed(const FeatMoment *at) {
    return has_won(at) && at->game->run.curse_depth > 0;
}

DEFINE_FEAT(CURSED_WIN) = {
    .text = {.name = "ILL-STARRED",
             .epitaph = "WON UNDER A CURSE",
             .entry = "WIN UNDER AT LEAST ONE CURSE."},
    .rules = {.on = EVENT_RUN_OVER, .is_done = has_won_cursed, .fame = 8, .icon = THING_GRUDGE},
};

static bool has_won_under_all(const FeatMoment *at) {
    return has_won(at) && at->game->run.curse_depth == curse_count;
}

DEFINE_FEAT(ALL_CURSES_WIN) = {
    .text = {.name = "NOTHING LEFT TO FEAR",
             .epitaph = "WON UNDER EVERY CURSE",
             .entry = "WIN UNDER EVERY CURSE AT ONCE."},
    .rules = {.on = EVENT_RUN_OVER,
              .is_done = has_won_under_all,
              .fame = 10,
              .icon = THING_SPARE_CANDLE},
};

static bool is_deep_in_abyss(const FeatMoment *at) {
    return at->game->run.mode == RUN_ABYSS && at->game->run.floor >= 4;
}

DEFINE_FEAT(DEEP_ABYSS) = {
    .text = {.name = "NO BOTTOM",
             .epitaph = "WENT DEEP INTO THE ABYSS",
             .entry = "REACH THE FOURTH FLOOR OF THE ABYSS."},
    .rules = {.on = EVENT_FLOOR_START,
              .is_done = is_deep_in_abyss,
              .fame = 5,
              .icon = THING_NEEDLE},
};

static bool has_good_day(const FeatMoment *at) {
    return day_is_run(&at->game->run) && at->game->run.floor >= 5;
}

DEFINE_FEAT(DAY) = {
    .text = {.name = "A GOOD DAY",
             .epitaph = "HAD A GOOD DAY",
             .entry = "GET OUT OF THE MINES IN THE DAY'S CAVES."},
    .rules = {.on = EVENT_FLOOR_START, .is_done = has_good_day, .fame = 1, .icon = THING_NUGGET},
};
