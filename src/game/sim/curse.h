// A curse makes a whole run harder. They stack: a run at curse depth N is under the first N in
// src/content/order.txt. Each is a file in src/content/curses:
//
//     DEFINE_CURSE(DARK) = {
//         .text = {.name = "THE DARK", .entry = "EVERY LAMP IS OUT."},
//         .rules = {.on_floor_start = put_out_lamps},
//     };
#pragma once

#include "game/content_rows.h"
#include "game/sim/game.h"

#define MAX_CURSES 8 // as many as their page has room for

// Any may be NULL. Each is as the hook of that name in game/sim/feature.h.
typedef struct {
    void (*on_floor_start)(Game *game);
    ThingKind (*fill_slot)(const Game *game, TileKind slot, int x, int y, ThingKind kind);
    void (*on_end)(Game *game, const Thing *was);
} CurseRules;

typedef struct {
    CurseRules rules;
    Strings text;
} CurseDef;

#define DEFINE_CURSE(name) ROM_DATA const CurseDef curse_def_##name

// See game/content_rows.h.
extern const int curse_count;
extern const ContentRow curse_rows[];
extern const uint16_t curse_order[];

// Those of the curse that comes at a depth, from 1.
CurseRules curse_rules(int depth);
Strings curse_text(int depth);
