// What a player does with their hands: whip, pick up, carry, throw, bomb and rope.
#pragma once

#include "game/sim/game.h"

void hands_step(Game *game, Player *player, Input input, Input pressed);

// Moves what a player holds to where they now are.
void hands_carry_along(Game *game, const Player *player);

// What a player picks up must overlap this.
Box hands_reach(const Player *player);

// Moves a player who is being carried, and returns true unless they are not or have jumped free.
bool hands_ride_along(Game *game, Player *player, Input pressed);

// Puts a thing in the player's hands, if they are empty.
void hands_catch(Game *game, Player *player, Thing *thing);

// Releases whatever or whoever is held, at this velocity.
void hands_let_go(Game *game, Player *player, Fixed vx, Fixed vy);

// Ahead in a flat arc, high if up is held, or gently down if down is. With no
// `thing`, it is whatever or whoever is held.
void hands_throw(Game *game, Player *player, Thing *thing, Input input);

// Spends one of a player's supply on a thing like `made`. Returns NULL, and spends nothing, if
// there is none left or no room.
Thing *hands_take_out(Game *game, Player *player, uint8_t *supply, Thing made);

// What is held comes along, but for an enemy, a ware, or what its own `on_exit` deals with.
void hands_take_through_exit(Game *game, Player *player);

// Puts what came along in their hands, as they arrive on the next floor.
void hands_bring_out(Game *game, Player *player);
