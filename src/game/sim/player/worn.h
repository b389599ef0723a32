// Gear that is worn. It acts before and after `mover_step`, never inside it, so
// the movement that floors are proven with is the same code for everyone.
#pragma once

#include "content.h"
#include "content/kinds/gear.h"

_Static_assert(WORN_COUNT <= 32, "each has a bit of Worn.gear");

static inline bool worn_is_kind(ThingKind kind) {
    return kind >= THING_FIRST_WORN && kind < THING_FIRST_WORN + WORN_COUNT;
}

static inline bool worn_has(const Player *player, ThingKind kind) {
    return player->worn.gear >> (kind - THING_FIRST_WORN) & 1;
}

static inline void worn_take_off(Player *player, ThingKind kind) {
    player->worn.gear &= ~(1U << (kind - THING_FIRST_WORN));
}

void worn_put_on(Player *player, ThingKind kind);

// Drops one piece, if the player has any, at a body at least as big as it.
void worn_shed(Game *game, Player *player, const Body *at);

// Spends the spare candle, if the player has it, in place of their life. After
// what no health could have survived, they are sent back to the last checkpoint.
bool worn_cheats_death(Game *game, Player *player, Blow blow);

// Counts a lift from a tool, or returns false if the player has had all that they may until they
// land. Without a limit, a glide would last until the tool was ready again, and so for ever.
bool worn_spend_tool_lift(Player *player);

// The lodestone's pull.
void worn_attract(Game *game, const Player *player);

// `mover_step`, with whatever the player wears.
unsigned worn_move(Game *game, Player *player, Input input, const Box *rope);
