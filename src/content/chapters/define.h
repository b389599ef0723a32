// What each chapter.c includes. game/chapter.h explains the definition.
#pragma once

#include "content/define.h"
#include "engine/draw/tint.h"
#include "game/chapter.h"
#include "sounds.h"

// The sheets in assets/sprites/terrain/NAME/, which are called NAME_wall, NAME_rock and so on.
#define TERRAIN_SHEETS(NAME)                                                                       \
    .wall = SPRITE_##NAME##_WALL, .rock = SPRITE_##NAME##_ROCK, .top = SPRITE_##NAME##_TOP,        \
    .side = SPRITE_##NAME##_SIDE, .under = SPRITE_##NAME##_UNDER, .slope = SPRITE_##NAME##_SLOPE,  \
    .inlay = SPRITE_##NAME##_INLAY, .floor_decor = SPRITE_##NAME##_FLOOR_DECOR,                    \
    .roof_decor = SPRITE_##NAME##_ROOF_DECOR, .fittings = SPRITE_##NAME##_FITTINGS,                \
    .arch = SPRITE_##NAME##_ARCH, .sill = SPRITE_##NAME##_SILL, .jamb = SPRITE_##NAME##_JAMB

// A set of sheets for the far background. One bay in `odds` has a pier.
#define BACKGROUND_SHEETS(NAME, odds)                                                              \
    .distance = {.deck = SPRITE_##NAME##_DECK,                                                     \
                 .pier = SPRITE_##NAME##_PIER,                                                     \
                 .landmark = SPRITE_##NAME##_LANDMARK,                                             \
                 .fringe = SPRITE_##NAME##_FRINGE,                                                 \
                 .pier_odds = (odds)}
