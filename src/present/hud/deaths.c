#include "present/hud/deaths.h"

#include "game/app/menus/phrases.h"
#include "game/sim/player/ghost.h"
#include "present/actors/explorers.h"

#define GHOST_HELP_TICKS (10 * TICKS_PER_SECOND)

// In a party, the player's number comes first.
static void add_addressed(Line *line, const NoticeStack *notices, int player, const char *words) {
    if (notices->scene->game->run.player_count > 1) {
        line_add_decimal(line, "PLAYER ", (uint32_t)player + 1);
        line_add(line, ": ");
    }
    line_add(line, words);
}

// The heading and sentence of a phrase, with the player's number, colour and buttons.
static void post_phrase(NoticeStack *notices, int player, Phrase phrase, int ticks_left) {
    const Strings words = phrase_strings(phrase);
    Line title = LINE_ON_STACK;
    add_addressed(&title, notices, player, words.name);
    notices->reader = player;
    notice_stack_post(notices, title.text, explorer_tints[player], words.entry, ticks_left);
}

static void post_causes(NoticeStack *notices) {
    const bool alone = notices->scene->game->run.player_count == 1;
    for (int i = 0; i < notices->scene->game->run.player_count; i++) {
        const Recent *recent = &notices->scene->fx->recent[i];
        if (recent->death_ticks > 0) {
            const Strings words = strings_of_cause(recent->cause);
            Line line = LINE_ON_STACK;
            add_addressed(&line, notices, i, words.epitaph);
            if (alone) {
                notice_stack_post(notices, line.text, TINT_DANGER, "", recent->death_ticks);
            } else {
                // A panel each would hide too much from those who are still playing.
                notice_stack_note(notices, line.text, explorer_tints[i]);
            }
        }
    }
}

// For the pane's newest ghost.
static void post_ghost_help(NoticeStack *notices) {
    const Game *game = notices->scene->game;
    int newest = 0;
    int most_left = 0;
    for (unsigned left = scene_viewers(notices->scene, notices->pane); left; left &= left - 1) {
        const Player *player = &game->players[__builtin_ctz(left)];
        const int ticks_left = GHOST_RISE_TICKS + GHOST_HELP_TICKS - player->status_ticks;
        if (ghost_is_abroad(game, player) && ticks_left > most_left) {
            newest = __builtin_ctz(left);
            most_left = ticks_left;
        }
    }
    if (most_left > 0) {
        post_phrase(notices, newest, PHRASE_GHOST, most_left);
    }
}

// Returns false if no ghost can give up now.
static bool post_give_up(NoticeStack *notices) {
    const Game *game = notices->scene->game;
    int held_ticks = -1;
    for (int i = 0; i < game->run.player_count; i++) {
        if (ghost_is_abroad(game, &game->players[i])) {
            held_ticks = int_max(held_ticks, game->players[i].ghost.give_up_ticks);
        }
    }
    if (held_ticks < 0 || !game_may_give_up(game)) {
        return false;
    }
    notice_stack_progress(notices, held_ticks, GIVE_UP_TICKS);
    for (unsigned left = scene_viewers(notices->scene, notices->pane); left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        if (game->players[index].status == PLAYER_ALIVE) {
            post_phrase(notices, index, PHRASE_STILL_THERE, NOTICE_STAYS);
        } else if (ghost_is_abroad(game, &game->players[index])) {
            post_phrase(notices, index,
                        game->run.assist ? PHRASE_HOLD_TO_RETURN : PHRASE_HOLD_TO_GIVE_UP,
                        NOTICE_STAYS);
        }
    }
    return true;
}

void deaths_post(NoticeStack *notices) {
    if (!post_give_up(notices)) {
        post_ghost_help(notices);
    }
    post_causes(notices);
}
