// What the creatures that doze share. One idles until it hears a noise, and is harmless until its
// warning is over. It is blind: it knows only where the last noise was heading. A player who
// touches one that has never woken picks its pocket.
#pragma once

#include "content/chapters/archive/noise.h"

// The state of such a creature.
typedef struct {
    int16_t x_px; // of the last noise
    uint8_t row;  // likewise, modulo 256
    bool is_poor; // it has been woken or robbed, and has nothing more to give
} Dozer;
KIND_STATE(Dozer, dozer_of);

#define DOZER_TRAITS (CREATURE | TRAIT_SHOUTS)
#define DOZER_SHOUT(height) {.words = "Z", .pose = AI_IDLE, .height_px = (height)}

// `ai_run`; and then it listens, and warns if it is idle and hears something. It notes where the
// noise will be in `lead_ticks`. Returns true if it heard one.
bool dozer_run(Game *game, Thing *dozer, const AiCycle *cycle, int lead_ticks);

// How far the last noise is to the right of it, and below its middle.
Fixed dozer_dx(const Thing *dozer);
Fixed dozer_dy(const Thing *dozer);

// Its `on_touch`.
bool dozer_on_touch(Game *game, Thing *dozer, Player *player);
