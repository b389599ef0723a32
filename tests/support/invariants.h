// What holds at the end of every tick of play, whatever has been done.
#pragma once

// Fails the test unless, in `scene`, no body is in rock, the pool's counts and its index are true,
// every link between a holder and what is held runs both ways, and Calm has nothing hostile.
void invariants_check(void);
