// Writing to the console's save slots, one for each player. A save differs between peers, so what
// it holds must never reach the state. It may decide what is drawn, heard or saved, and no more.
//
// Each write loads the save again and merges one delta into it, so two consoles that share a save
// do not undo each other.
//
//     #include "engine/netplay/save_slots.h"
//
//     static SaveStatus open_save(SaveFile *file) {
//         return save_file_check(file, (SaveFormat){.magic = {'D', 'E', 'M', 'O'}, .version = 1});
//     }
//
//     static bool merge_score(SaveFile *file, int player, const void *delta) {
//         const uint32_t score = ((const uint32_t *)delta)[player];
//         uint32_t best;
//         save_file_read(file, "BEST", &best, sizeof best);
//         return score > best && save_file_write(file, "BEST", 0, &score, sizeof score);
//     }
//
//     NO_INLINE void write_scores(const SaveTimer *timer, const uint32_t sealed[2]) {
//         save_slots_write(timer, 2, open_save, merge_score, sealed);
//     }
#pragma once

#include "engine/netplay/local_players.h"
#include "engine/netplay/save_file.h"
#include "engine/netplay/save_timer.h"

// Checks the bytes that were loaded, with save_file_check(), after upgrading any older format.
typedef SaveStatus SaveOpen(SaveFile *file);

// Adds one player's share of a delta, and returns whether that changed the file. After a rollback
// the tick that writes is run again, so merging twice must do no more than merging once. A best
// is like that already; a count needs a stamp that tells one delta from the next.
typedef bool SaveMerge(SaveFile *file, int player, const void *delta);

static inline SaveStatus save_slots_load(int player, SaveFile *file, SaveOpen *open) {
    file->size = zx_load((uint32_t)player, file->bytes, sizeof file->bytes);
    return open(file);
}

// If the timer is due, merges the sealed delta into each local player's save, unless a newer cart
// wrote that. It keeps a SaveFile on the stack, so call it from a function that is NO_INLINE.
static inline void save_slots_write(const SaveTimer *timer, int player_count, SaveOpen *open,
                                    SaveMerge *merge, const void *delta) {
    if (!timer->due) {
        return;
    }
    for (unsigned left = players_local(player_count); left; left &= left - 1) {
        const int player = __builtin_ctz(left);
        SaveFile file;
        if (save_slots_load(player, &file, open) != SAVE_NEWER && merge(&file, player, delta)) {
            zx_save((uint32_t)player, file.bytes, file.size);
        }
    }
}
