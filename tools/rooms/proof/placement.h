// The rules that need no search: liquid is held in, spikes and doors stand on rock, and a fall
// through each open top port lands safely.
#pragma once

#include "tools/rooms/proof/trial.h"

// Returns false, with the fault in the trial's verdict, if the tiles as laid break one.
bool placement_check(Trial *trial);
