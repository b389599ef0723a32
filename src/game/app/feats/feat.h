// A feat is a goal in the journal, which teaches something that the game can do. It is tried at
// each event of one kind. Feats are defined in src/content/feats:
//
//     static bool is_late(const FeatMoment *at) { return at->game->clock.ticks_left == 0; }
//
//     DEFINE_FEAT(AFTER_HOURS) = {
//         .text = {.name = "AFTER HOURS",
//                  .epitaph = "OUTRAN THE CURFEW",
//                  .entry = "LEAVE A FLOOR AFTER ITS TIME HAS RUN OUT."},
//         .rules = {.on = EVENT_DOOR, .is_done = is_late, .fame = 5, .icon = THING_CURFEW},
//     };
//
// Its `epitaph` is its line in the story of a run. A feat goes by its place in
// src/content/order.txt, and a save knows it by its name.
#pragma once

#include "game/app/feats/chronicle.h"
#include "game/content_rows.h"

// The chronicle has already counted the event.
typedef struct {
    const Game *game;
    const Chronicle *chronicle;
    const Event *event;
} FeatMoment;

typedef struct {
    bool (*is_done)(const FeatMoment *at); // NULL if the event is enough
    ThingKind about;                       // if set, the event's `value` must be this
    ThingKind icon;                        // whose picture stands for it
    uint16_t on;                           // an EventKind
    uint16_t fame;                         // from 1 to 10; a run's story tells the most famous
} FeatRules;

typedef struct {
    FeatRules rules;
    Strings text;
} FeatDef;

#define DEFINE_FEAT(name) ROM_DATA const FeatDef feat_def_##name

// See game/content_rows.h.
extern const int feat_count;
extern const ContentRow feat_rows[];
extern const uint16_t feat_order[];

static inline const ContentRow *feat_row(int feat) {
    return &feat_rows[content_at(feat_order, feat)];
}

FeatRules feat_rules(int feat);
Strings feat_text(int feat);
bool feat_is_done(int feat, const FeatMoment *at);

// Each one's `on`, copied to memory by feats_load(). It never changes afterwards.
extern uint8_t feat_triggers[MAX_FEATS];
void feats_load(void);
