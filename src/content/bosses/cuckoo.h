// What the Cuckoo's files share: cuckoo.c has the bird, and two of its moves have a file each.
#pragma once

#include "content/bosses/boss.h"

enum { CUCKOO_GAPE, CUCKOO_SHOVE, CUCKOO_MIMIC };

// Whom it is mimicking: the `phase` of its THING_CUCKOO_CALL.
typedef enum { MIMIC_GULP, MIMIC_DOWAGER, MIMIC_PLUMB, MIMIC_COUNT } Mimicry;

// A grub's or a bad egg's pose. It is harmless until it has come out.
enum { MORSEL_BURIED, MORSEL_FLYING };

static inline bool cuckoo_is(const Thing *cuckoo, BossState state, int move) {
    return cuckoo->phase == state && boss_plan_of(cuckoo)->move == move;
}

// The attack of CUCKOO_GAPE.
void cuckoo_gape(Game *game, Thing *cuckoo);

// The part of CUCKOO_MIMIC that is next. Call it only during that move, which it begins if need be.
BossMove cuckoo_mimicry(Game *game, Thing *cuckoo);
