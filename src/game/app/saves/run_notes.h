// The end of a saved run: a list of notes, each a key and a value. They hold whatever has no place
// of its own: features' states, the branch, characters, curses and the run's story.
#pragma once

#include "game/app/saves/saved_run.h"

// Reads them to the end of the section. One whose key this version does not know is passed over.
void run_notes_take(SaveSection *section, SavedRun *run);

// Adds them to the end of a section. Returns false if the save has no room.
bool run_notes_append(SaveFile *file, const char name[4], const SavedRun *run);
