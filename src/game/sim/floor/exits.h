// A floor's exits. Most have one. An arena may have a side exit as well, which leads to a side
// chapter. The party goes where most of those who went through an exit chose, and in a tie, where
// the first did.
#pragma once

#include "game/sim/game.h"

// The chapter that the exit in this column leads to, if the floor has two exits; or NO_CHAPTER.
Chapter exits_destination(const Game *game, int column);

// True if a player holds a thing of this kind, or has taken one through an exit.
bool exits_party_holds(const Game *game, ThingKind kind);

// What the party must hold, and does not, to use the exit in this column; or THING_NONE.
ThingKind exits_missing_key(const Game *game, int column);

static inline bool exits_is_open(const Game *game, int column) {
    return !game->arena.exit_shut && exits_missing_key(game, column) == THING_NONE;
}

// Counts a player who has gone through the exit in this column.
void exits_vote(Game *game, int column);

// As the party leaves, sets the run's branch by their votes.
void exits_take_fork(Game *game);
