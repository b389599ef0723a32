#include "game/sim/floor/exits.h"

#include "game/chapter.h"

Chapter exits_destination(const Game *game, int column) {
    if (!game->plan.side_exit_x) {
        return NO_CHAPTER;
    }
    const Fork fork = chapter_fork_after(game->plan.spec.chapter);
    return column == game->plan.side_exit_x ? fork.side : fork.main;
}

bool exits_party_holds(const Game *game, ThingKind kind) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Thing *held = things_find((Things *)&game->things, game->players[i].held);
        if (game->players[i].brought == kind || (held && held->kind == kind)) {
            return true;
        }
    }
    return false;
}

ThingKind exits_missing_key(const Game *game, int column) {
    if (column != game->plan.side_exit_x) {
        return THING_NONE;
    }
    const ThingKind key = chapter_spawns(exits_destination(game, column)).door_key;
    return exits_party_holds(game, key) ? THING_NONE : key;
}

void exits_vote(Game *game, int column) {
    // The first vote counts a half more, so the lead is never 0 again.
    const int weight = game->side_exit_lead == 0 ? 3 : 2;
    const int vote = column == game->plan.side_exit_x ? weight : -weight;
    game->side_exit_lead = (int8_t)(game->side_exit_lead + vote);
}

void exits_take_fork(Game *game) {
    if (game->plan.side_exit_x) {
        const unsigned side = 1U << exits_destination(game, game->plan.side_exit_x);
        const unsigned branch = game->run.branch;
        game->run.branch = (ChapterSet)(game->side_exit_lead > 0 ? branch | side : branch & ~side);
    }
}
