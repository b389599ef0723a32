#include "game/sim/progress.h"

#include "game/sim/player/explorer.h"

Progress progress_of(const Game *game) {
    Progress progress = {.rng = game->rng,
                         .run = game->run,
                         .run_ticks = game->run_ticks,
                         .story = game->story,
                         .hidden_floor = game->plan.spec.builder == BUILDER_HIDDEN};
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        progress.players[i] = (PlayerProgress){.gold = player->gold,
                                               .gear = player->worn.gear,
                                               .health = explorer_entering_health(player),
                                               .bombs = player->bombs,
                                               .ropes = player->ropes,
                                               .brought = player->brought,
                                               .brought_contents = player->brought_contents,
                                               .brought_phase = player->brought_phase};
    }
    return progress;
}

void progress_resume(Game *game, const Progress *progress) {
    game_start(game, progress->run);
    game->rng = progress->rng;
    game->run_ticks = progress->run_ticks;
    game->story = progress->story;
    game->to_hidden_floor = progress->hidden_floor;
    for (int i = 0; i < game->run.player_count; i++) {
        const PlayerProgress *saved = &progress->players[i];
        Player *player = &game->players[i];
        player->gold = saved->gold;
        player->worn.gear = saved->gear;
        player->health = saved->health;
        player->bombs = saved->bombs;
        player->ropes = saved->ropes;
        player->brought = saved->brought;
        player->brought_contents = saved->brought_contents;
        player->brought_phase = saved->brought_phase;
    }
    game_start_floor(game);
}
