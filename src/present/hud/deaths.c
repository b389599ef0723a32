#include "present/hud/deaths.h"

#include "game/app/menus/phrases.h"
#include "game/sim/player/ghost.h"
#include "present/actors/explorers.h"

#define GHOST_HELP_TICKS (10 * TICKS_PER_SECOND)

// In a party, the player's number comes first.
static void add_addressed(Line *line, const NoticeStack *board, int player, const char *words) {
    if (board->scene->game->run.player_count > 1) {
        line_add_decimal(line, "PLAYER ", (uint32_t)player + 1);
        line_add(line, ": ");
    }
    line_add(line, words);
}

// The heading and sentence of a phrase, with the player's number, colour and buttons.
static void post_phrase(NoticeStack *board, int player, Phrase phrase, int ticks_left) {
    const Strings words = phrase_strings(phrase);
    Line title = LINE_ON_STACK;
    add_addressed(&title, board, player, words.name);
    board->reader = player;
    notice_stack_post(board, title.text, explorer_looks[player].tint, words.entry, ticks_left);
}

static void post_causes(NoticeStack *board) {
    const bool alone = board->scene->game->run.player_count == 1;
    for (int i = 0; i < board->scene->game->run.player_count; i++) {
        const Recent *recent = &board->scene->fx->recent[i];
        if (recent->death_ticks > 0) {
            const Strings words = strings_of_cause(recent->cause);
            Line line = LINE_ON_STACK;
            add_addressed(&line, board, i, words.epitaph);
            if (alone) {
                notice_stack_post(board, line.text, TINT_DANGER, "", recent->death_ticks);
            } else {
                // A panel each would hide too much from those who are still playing.
                notice_stack_note(board, line.text, explorer_looks[i].tint);
            }
        }
    }
}

// For the pane's newest ghost.
static void post_ghost_help(NoticeStack *board) {
    const Game *game = board->scene->game;
    int newest = 0;
    int most_left = 0;
    for (unsigned left = scene_viewers(board->scene, board->pane); left; left &= left - 1) {
        const Player *player = &game->players[__builtin_ctz(left)];
        const int ticks_left = GHOST_RISE_TICKS + GHOST_HELP_TICKS - player->status_ticks;
        if (ghost_is_abroad(game, player) && ticks_left > most_left) {
            newest = __builtin_ctz(left);
            most_left = ticks_left;
        }
    }
    if (most_left > 0) {
        post_phrase(board, newest, PHRASE_GHOST, most_left);
    }
}

// Returns false if no ghost can give up now.
static bool post_give_up(NoticeStack *board) {
    const Game *game = board->scene->game;
    int held_ticks = -1;
    for (int i = 0; i < game->run.player_count; i++) {
        if (ghost_is_abroad(game, &game->players[i])) {
            held_ticks = int_max(held_ticks, game->players[i].ghost.give_up_ticks);
        }
    }
    if (held_ticks < 0 || !game_may_give_up(game)) {
        return false;
    }
    notice_stack_progress(board, held_ticks, GIVE_UP_TICKS);
    for (unsigned left = scene_viewers(board->scene, board->pane); left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        if (game->players[index].status == PLAYER_ALIVE) {
            post_phrase(board, index, PHRASE_STILL_THERE, BOARD_STAYS);
        } else if (ghost_is_abroad(game, &game->players[index])) {
            post_phrase(board, index,
                        game->run.assist ? PHRASE_HOLD_TO_RETURN : PHRASE_HOLD_TO_GIVE_UP,
                        BOARD_STAYS);
        }
    }
    return true;
}

void deaths_post(NoticeStack *board) {
    if (!post_give_up(board)) {
        post_ghost_help(board);
    }
    post_causes(board);
}
