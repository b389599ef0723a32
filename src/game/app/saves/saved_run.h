// The run that Continue resumes, and the section of the first player's save that holds it.
#pragma once

#include "engine/netplay/save_file.h"
#include "game/app/feats/chronicle.h"
#include "game/sim/progress.h"

typedef struct {
    Progress progress;
    Tale tale;
    uint32_t id;        // tells this run from any other; 0 is no run
    uint16_t generator; // the version that made its floors so far
    uint8_t uncounted;  // a bit for each player who has reset their save during it
    uint8_t unused;
} SavedRun;

// Returns false if the save has no run. Gear that this version does not have is left out.
bool saved_run_read(const SaveFile *file, SavedRun *run);

// Replaces the saved run, unless that is this same run, farther on: two consoles may share a save.
void saved_run_write(SaveFile *file, const SavedRun *run);

// Erases the saved run if it is this one.
void saved_run_end(SaveFile *file, uint32_t id);

void saved_run_erase(SaveFile *file);
