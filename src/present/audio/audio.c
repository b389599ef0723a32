#include "present/audio/audio.h"

#include "game/chapter.h"
#include "game/sim/versus/versus.h"
#include "present/audio/cue.h"

#define PAUSED_MUSIC_VOLUME (VOLUME_FULL * 3 / 8)

void audio_load(void *scratch) {
    bank_load(scratch);
}

static Piece chapter_piece(Audio *audio, Chapter chapter) {
    if (audio->chapter != chapter + 1) {
        audio->chapter = chapter + 1;
        audio->chapter_piece = (uint16_t)chapter_music(chapter);
    }
    return audio->chapter_piece;
}

// A piece plays on from floor to floor, and stops for the sound of a lost run.
static Piece wanted_piece(Audio *audio, const App *app) {
    if (app->screen == SCREEN_TITLE || app->screen == SCREEN_SEED) {
        return PIECE_TITLE;
    }
    const Game *game = &app->game;
    if (game->phase == PHASE_LOST) {
        return PIECE_NONE;
    }
    if (game->phase == PHASE_WON && game_is_versus(game)) {
        return PIECE_TITLE;
    }
    if (game->phase == PHASE_WON) {
        return game_ending(game) == ENDING_TRUE ? PIECE_HOMECOMING : PIECE_ENDING;
    }
    if (game->arena.exit_shut || game_is_versus(game)) {
        return PIECE_BOSS;
    }
    return chapter_piece(audio, game->plan.spec.chapter);
}

void audio_step(Audio *audio, const App *app, ChannelFilter is_heard) {
    if (app->tick < AUDIO_FIRST_TICK) {
        return;
    }
    music_step(&audio->music, (int)wanted_piece(audio, app),
               app->screen == SCREEN_PAUSE ? PAUSED_MUSIC_VOLUME : VOLUME_FULL, is_heard);
    mixer_step(&audio->mixer);
    for (int i = 0; i < app->game.events.count; i++) {
        mixer_play(&audio->mixer, cue_for_event(&app->game, &app->game.events.list[i]), is_heard);
    }
}
