// All that the scenes know of the game's state. When its layout changes, state.c follows, and no
// scene does. Places are in tiles, and players count from 0.
#pragma once

#include "tests/support/scene.h"

// Returns THING_NONE if no kind has that name in the source.
ThingKind state_kind_named(const char *name);

// `contents` may be THING_NONE.
void state_add_thing(ThingKind kind, int x, int y, ThingKind contents, bool for_sale);

// A gate is two tiles wide and two tall, and opens to the key of its number.
void state_add_gate(int x, int y, int number);

// A lift is two tiles wide.
void state_add_lift(int x, int y, int travel_x, int travel_y, bool crusher);

// Makes the picture's first cell, its top left 12 by 10 tiles, a shop.
void state_add_shop(void);

// Sets a player's gold, health, bombs or ropes. Returns false for any other name.
bool state_set(int player, const char *name, int value);

// Each returns a value as a scene spells it, to be freed; or NULL if there is no such name.
char *state_of_player(int player, const char *name);
char *state_of_kind(ThingKind kind, const char *name);
char *state_of_events(const char *name);
char *state_of_tile(int x, int y);
char *state_of_run(void);
