// What a player does with their hands: whip, pick up, carry, throw, bomb and rope.
#pragma once

#include "sim/game.h"

void hands_step(Game *game, Player *player, Input input, Input pressed);

// Releases whatever is held, at this velocity.
void hands_let_go(Game *game, Player *player, Fixed vx, Fixed vy);

// An idol turns to gold at the exit; anything else but a bomb comes along.
void hands_take_through_exit(Game *game, Player *player);
void hands_bring_out(Game *game, Player *player);
