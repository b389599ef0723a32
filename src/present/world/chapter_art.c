#include "present/world/chapter_art.h"

// Every chapter's sheets are named alike: mines_wall, mines_rock and so on.
#define SHEETS(NAME)                                                                               \
    .wall = SPRITE_##NAME##_WALL, .rock = SPRITE_##NAME##_ROCK, .top = SPRITE_##NAME##_TOP,        \
    .side = SPRITE_##NAME##_SIDE, .under = SPRITE_##NAME##_UNDER, .slope = SPRITE_##NAME##_SLOPE,  \
    .inlay = SPRITE_##NAME##_INLAY, .floor_decor = SPRITE_##NAME##_FLOOR_DECOR,                    \
    .roof_decor = SPRITE_##NAME##_ROOF_DECOR, .fittings = SPRITE_##NAME##_FITTINGS,                \
    .arch = SPRITE_##NAME##_ARCH, .sill = SPRITE_##NAME##_SILL, .jamb = SPRITE_##NAME##_JAMB

#define DISTANCE(NAME, odds)                                                                       \
    .distance = {.deck = SPRITE_##NAME##_DECK,                                                     \
                 .pier = SPRITE_##NAME##_PIER,                                                     \
                 .marvel = SPRITE_##NAME##_MARVEL,                                                 \
                 .fringe = SPRITE_##NAME##_FRINGE,                                                 \
                 .pier_odds = (odds)}

// clang-format off
const ChapterArt chapter_art[] = {
    [CHAPTER_MINES] = {
        SHEETS(MINES), DISTANCE(CAVE, 3), .mote_dx = 1, .mote_dy = 3,
        .wall_dark = TINT(0x606C8C), .wall_lit = TINT(0xC0A898), .rock_dark = TINT(0xF8F4F4),
        .haze = TINT(0x242840), .glory = TINT(0x243450),
        .rubble = TINT(0xD6954E), .mote = TINT(0xB89878)},
    [CHAPTER_GROTTOS] = {
        SHEETS(GROTTOS), DISTANCE(CAVE, 2), .mote_dx = -2, .mote_dy = -2,
        .wall_dark = TINT(0x586890), .wall_lit = TINT(0x80A8A8), .rock_dark = TINT(0xF4F8F8),
        .haze = TINT(0x142C44), .glory = TINT(0x184858),
        .rubble = TINT(0x78B0A0), .mote = TINT(0x88D8A0)},
    [CHAPTER_GLACIER] = {
        SHEETS(GLACIER), DISTANCE(CAVE, 3), .mote_dx = -5, .mote_dy = 8,
        .wall_dark = TINT(0x647490), .wall_lit = TINT(0x90ACBC), .rock_dark = TINT(0xF0F4F8),
        .haze = TINT(0x243C60), .glory = TINT(0x306088),
        .rubble = TINT(0xB0C0E8), .mote = TINT(0xD8E8FF)},
    [CHAPTER_CATACOMBS] = {
        SHEETS(CATACOMBS), DISTANCE(HALLS, 1), .built = true, .mote_dx = 1, .mote_dy = 2,
        .wall_dark = TINT(0x787890), .wall_lit = TINT(0xE8C8A0), .rock_dark = TINT(0xECECF0),
        .haze = TINT(0x28383C), .glory = TINT(0x2C4C44),
        .rubble = TINT(0xA89C90), .mote = TINT(0x989890)},
    [CHAPTER_TEMPLE] = {
        SHEETS(TEMPLE), DISTANCE(HALLS, 1), .built = true, .mote_dx = 4, .mote_dy = 2,
        .wall_dark = TINT(0x70688C), .wall_lit = TINT(0xC8A498), .rock_dark = TINT(0xF4F0F0),
        .haze = TINT(0x40284C), .glory = TINT(0x582C4C),
        .rubble = TINT(0xDCB068), .mote = TINT(0xD8B878)},
    [CHAPTER_FOUNDRY] = {
        SHEETS(FOUNDRY), DISTANCE(WORKS, 2), .built = true, .mote_dx = 2, .mote_dy = -7,
        .lamp_half_px = 12,
        .wall_dark = TINT(0x8888A0), .wall_lit = TINT(0xC8F0FF), .rock_dark = TINT(0xECF0F8),
        .haze = TINT(0x3C1C1C), .glory = TINT(0x502018),
        .rubble = TINT(0x98A0B0), .mote = TINT(0xF88838)},
    [CHAPTER_ABYSS] = {
        SHEETS(ABYSS), DISTANCE(CAVE, 4), .mote_dx = 0, .mote_dy = -3,
        .wall_dark = TINT(0x787898), .wall_lit = TINT(0xC8E0F0), .rock_dark = TINT(0xF0F0F8),
        .haze = TINT(0x302050), .glory = TINT(0x4C2868),
        .rubble = TINT(0x9470B8), .mote = TINT(0x70D0D8)},
};
// clang-format on
_Static_assert(COUNT_OF(chapter_art) == CHAPTER_COUNT, "a chapter lacks its row");
