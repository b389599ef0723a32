// When it is safe to save. A rollback undoes no write, so nothing may be written that a late input
// could still cancel. The state therefore holds two deltas, or sets of unsaved changes, of the
// game's own type. Changes go into the one that is gathering. That is then sealed (closed to more
// changes), and is due to be written once it is too old to be a prediction. The timer is state too,
// so it runs alike on every peer. save_slots.h does the write.
//
//     #include "engine/netplay/save_timer.h"
//
//     typedef struct {
//         SaveTimer timer;
//         uint32_t gathering, sealed; // the best score
//     } Saves;
//
//     void note_score(Saves *saves, uint32_t score) {
//         saves->gathering = score;
//         save_timer_seal_within(&saves->timer, 60);
//     }
//
//     void end_tick(Saves *saves) {
//         save_timer_step(&saves->timer, &saves->gathering, &saves->sealed, sizeof saves->sealed);
//     }
#pragma once

#include "engine/util.h"

// From sealing to writing: twice the most that the console predicts.
#define SAVE_WAIT_TICKS 16

// Starts all zero, as do the deltas.
typedef struct {
    uint16_t seal_ticks; // until the gathering delta is sealed, or 0 if it is empty
    uint8_t wait_ticks;  // until the sealed one is due
    bool due;            // on this tick only, the sealed one is to be written
} SaveTimer;

// Call it after each change. The console writes to disk inside the call, so in play it is better to
// gather for some seconds; 1 seals on this tick. Either way, an earlier delta is written first.
static inline void save_timer_seal_within(SaveTimer *timer, uint16_t ticks) {
    if (timer->seal_ticks == 0 || ticks < timer->seal_ticks) {
        timer->seal_ticks = ticks;
    }
}

// True if no write is on its way, so that a save reads the same whenever this tick is simulated.
static inline bool save_timer_is_idle(const SaveTimer *timer) {
    return timer->seal_ticks == 0 && timer->wait_ticks == 0 && !timer->due;
}

// Call it once a tick, after the last change. Returns true if it has just sealed a delta.
static inline bool save_timer_step(SaveTimer *timer, void *gathering, void *sealed, size_t size) {
    if (timer->due) {
        bytes_fill(sealed, 0, size);
    }
    timer->due = count_down(&timer->wait_ticks);
    if (timer->seal_ticks > 1) {
        timer->seal_ticks--;
        return false;
    }
    if (timer->seal_ticks == 0 || timer->wait_ticks > 0 || timer->due) {
        return false;
    }
    bytes_copy(sealed, gathering, size);
    bytes_fill(gathering, 0, size);
    timer->seal_ticks = 0;
    timer->wait_ticks = SAVE_WAIT_TICKS;
    return true;
}
