// How the frames of a chapter's sheets are laid out. game/chapter_art.h lists the sheets.
#pragma once

#include "game/chapter.h"
#include "present/atlas.h"
#include "present/tint.h"

// The frames of a chapter's `fittings`. Variants and animations have those up to the next name.
enum {
    FITTING_PLANK,
    FITTING_PLANK_BRACKET, // on a wall to its left
    FITTING_LADDER,
    FITTING_LADDER_HEAD, // where it ends in the air
    FITTING_LADDER_FOOT,
    FITTING_LADDER_HATCH, // where it ends under rock
    FITTING_MASONRY,
    FITTING_MASONRY_CARVED = 8,
    FITTING_MASONRY_CAPPED, // with air above
    FITTING_MASONRY_SLOPE,  // rises to the right
    FITTING_POST,
    FITTING_POST_CAPITAL,
    FITTING_POST_FOOT,
    FITTING_LAMP,
    FITTING_COUNT = 17
};
