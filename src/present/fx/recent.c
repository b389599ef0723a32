#include "present/fx/recent.h"

void recent_step(Recent recent[MAX_PLAYERS], const Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        recent[i].death_ticks = (uint16_t)int_max(recent[i].death_ticks - 1, 0);
        recent[i].purchase_ticks = (uint16_t)int_max(recent[i].purchase_ticks - 1, 0);
        // This ignores EVENT_DEATH, which a busy tick may drop. A player killed before their own
        // step has already counted a tick.
        if (player->status == PLAYER_DEAD && player->status_ticks <= 1) {
            recent[i].cause = player->cause;
            recent[i].death_ticks = RECENT_DEATH_TICKS;
        }
    }
    for (int i = 0; i < game->events.count; i++) {
        const Event event = game->events.list[i];
        if (event.kind == EVENT_PURCHASE) {
            recent[event.value].bought = game->players[event.value].reading;
            recent[event.value].purchase_ticks = RECENT_PURCHASE_TICKS;
        }
    }
}
