#include "view/chapter_art.h"

// Every chapter's sheets are named alike: mines_wall, mines_rock and so on.
#define SHEETS(NAME)                                                                               \
    .wall = SPRITE_##NAME##_WALL, .rock = SPRITE_##NAME##_ROCK, .top = SPRITE_##NAME##_TOP,        \
    .side = SPRITE_##NAME##_SIDE, .under = SPRITE_##NAME##_UNDER, .slope = SPRITE_##NAME##_SLOPE,  \
    .inlay = SPRITE_##NAME##_INLAY, .floor_decor = SPRITE_##NAME##_FLOOR_DECOR,                    \
    .roof_decor = SPRITE_##NAME##_ROOF_DECOR

const ChapterArt chapter_art[] = {
    [CHAPTER_MINES] = {SHEETS(MINES), .wall_dark = TINT(0x68789C), .wall_lit = TINT(0xF8D4A8),
                       .rock_dark = TINT(0xE4DCE0), .rubble = TINT(0xD6954E)},
    [CHAPTER_GROTTOS] = {SHEETS(GROTTOS), .wall_dark = TINT(0x6070A0), .wall_lit = TINT(0xC0C8D8),
                         .rock_dark = TINT(0xD8E4E8), .rubble = TINT(0x78B0A0)},
    [CHAPTER_GLACIER] = {SHEETS(GLACIER), .wall_dark = TINT(0x6C7898), .wall_lit = TINT(0xE0E0E0),
                         .rock_dark = TINT(0xE0E4F0), .rubble = TINT(0xB0C0E8)},
    [CHAPTER_CATACOMBS] = {SHEETS(CATACOMBS), .wall_dark = TINT(0x606078),
                           .wall_lit = TINT(0xE8C8A0), .rock_dark = TINT(0xD0D0D8),
                           .rubble = TINT(0xA89C90)},
    [CHAPTER_TEMPLE] = {SHEETS(TEMPLE), .wall_dark = TINT(0x686888), .wall_lit = TINT(0xE8C0A8),
                        .rock_dark = TINT(0xE0D8D8), .rubble = TINT(0xDCB068)},
    [CHAPTER_FOUNDRY] = {SHEETS(FOUNDRY), .wall_dark = TINT(0x787080), .wall_lit = TINT(0xFFC8A0),
                         .rock_dark = TINT(0xD8DCE8), .rubble = TINT(0x98A0B0)},
    [CHAPTER_ABYSS] = {SHEETS(ABYSS), .wall_dark = TINT(0x606888), .wall_lit = TINT(0xC8E0F0),
                       .rock_dark = TINT(0xD8D8E8), .rubble = TINT(0x9470B8)},
};
_Static_assert(COUNT_OF(chapter_art) == CHAPTER_COUNT, "a chapter lacks its row");
