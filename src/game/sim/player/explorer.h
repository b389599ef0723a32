// One tick of one player: moving, then hands, then whatever they touch.
#pragma once

#include "game/sim/game.h"

void explorer_step(Game *game, Player *player, Input input);

#define REVIVED_HEALTH 2

// One who was dead comes back weakened.
static inline uint8_t explorer_entering_health(const Player *player) {
    return player->health > 0 ? player->health : REVIVED_HEALTH;
}

// Stands a player in a tile, alive.
void explorer_enter(Game *game, Player *player, int x, int y);

// A player who is no longer alive lets go of what they hold.
void explorer_set_status(Game *game, Player *player, PlayerStatus status);

// As the party leaves, does for each player who is not yet through the exit what walking in does.
void explorer_bring_stragglers(Game *game);

#define GLANCE_TICKS 2 // for as long as they stand at it
#define READING_TICKS 220

// Shows a player the words of a kind of thing.
static inline void explorer_show(Player *player, ThingKind kind, int ticks) {
    const int left = player->reading == kind ? player->reading_ticks : 0;
    player->reading = kind;
    player->reading_reply = false;
    player->reading_ticks = (uint8_t)int_max(ticks, left);
}

static inline int explorer_index(const Game *game, const Player *player) {
    return (int)(player - game->players);
}

// As a thing's `holder`, a Blow's `player` and the like have it: from 1, so that 0 is nobody.
static inline uint8_t explorer_number(const Game *game, const Player *player) {
    return (uint8_t)(explorer_index(game, player) + 1);
}

// As a set of players has it.
static inline unsigned explorer_bit(const Game *game, const Player *player) {
    return 1U << explorer_index(game, player);
}

static inline void explorer_event(Game *game, const Player *player, EventKind kind) {
    const int value = event_is_noise(kind) ? THING_NONE : explorer_index(game, player);
    events_add(&game->events, kind, value, player->mover.body.x, player->mover.body.y);
}
