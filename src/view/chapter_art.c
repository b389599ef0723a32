#include "view/chapter_art.h"

static const RockArt mines = {
    .wall = SPRITE_MINES_WALL,
    .rock = SPRITE_MINES_ROCK,
    .top = SPRITE_MINES_TOP,
    .side = SPRITE_MINES_SIDE,
    .under = SPRITE_MINES_UNDER,
    .slope = SPRITE_MINES_SLOPE,
    .inlay = SPRITE_MINES_INLAY,
    .floor_decor = SPRITE_MINES_FLOOR_DECOR,
    .roof_decor = SPRITE_MINES_ROOF_DECOR,
};

static const ChapterArt chapters[CHAPTER_COUNT] = {
    [CHAPTER_MINES] = {.rock = &mines,
                       .wall_dark = TINT(0x707C9C),
                       .wall_lit = TINT(0xFFE0B0),
                       .rock_dark = TINT(0xD0C8D4),
                       .rock_lit = TINT(0xFFFFFF)},
};

const ChapterArt *chapter_art(Chapter chapter) {
    return &chapters[chapters[chapter].rock ? chapter : CHAPTER_MINES];
}
