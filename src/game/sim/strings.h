// The player's text. It is long, so it stays in the ROM until it is shown.
#pragma once

// All in capitals, and each must leave room for a zero at its end.
typedef struct {
    char name[24];
    char epitaph[40]; // for a player whom it kills
    char entry[96];   // for the journal; a kind with none is left out of it
} Strings;

// For a Cause, or CAUSE_THING plus a kind.
Strings strings_of_cause(int cause);
