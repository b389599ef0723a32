#include "present/audio/audio.h"

#include "game/gen/floor_spec.h"
#include "present/audio/cue.h"

#define PAUSED_MUSIC_VOLUME (VOLUME_FULL * 3 / 8)

static const uint8_t chapter_pieces[] = {
    [CHAPTER_MINES] = PIECE_MINES,     [CHAPTER_GROTTOS] = PIECE_GROTTOS,
    [CHAPTER_GLACIER] = PIECE_GLACIER, [CHAPTER_CATACOMBS] = PIECE_CATACOMBS,
    [CHAPTER_TEMPLE] = PIECE_TEMPLE,   [CHAPTER_FOUNDRY] = PIECE_FOUNDRY,
    [CHAPTER_ABYSS] = PIECE_ABYSS,
};
_Static_assert(COUNT_OF(chapter_pieces) == CHAPTER_COUNT, "a chapter lacks its piece");

void audio_load(void *scratch) {
    int16_t *samples = scratch;
    uint32_t offset = 0;
    for (int clip = 0; clip < CLIP_COUNT; clip++) {
        uint16_t blocks = 0;
        rom_read(ROM_SOUNDS, offset, &blocks, sizeof blocks);
        offset += sizeof blocks;

        ClipHistory history = {0};
        uint32_t count = 0;
        for (; blocks > 0; blocks--) {
            ClipBlock block;
            rom_read(ROM_SOUNDS, offset, &block, sizeof block);
            clip_decode(&block, &history, &samples[count]);
            offset += sizeof block;
            count += CLIP_BLOCK_SAMPLES;
        }
        bytes_fill(&samples[count], 0, CLIP_PAD_SAMPLES * sizeof *samples);
        zx_load_sound(samples, (count + CLIP_PAD_SAMPLES) * (uint32_t)sizeof *samples);
    }
}

// A piece plays on from floor to floor, and makes way for the lament of a lost run.
static Piece wanted_piece(const App *app) {
    if (app->screen == SCREEN_TITLE || app->screen == SCREEN_SEED) {
        return PIECE_TITLE;
    }
    const Game *game = &app->game;
    if (game->phase == PHASE_LOST) {
        return PIECE_NONE;
    }
    if (game->phase == PHASE_WON) {
        return PIECE_ENDING;
    }
    if (game->arena.exit_shut) {
        return PIECE_BOSS;
    }
    return chapter_pieces[floor_spec(game->run.mode, game->run.floor).chapter];
}

void audio_step(Audio *audio, const App *app) {
    if (app->tick < AUDIO_FIRST_TICK) {
        return;
    }
    music_step(&audio->music, wanted_piece(app),
               app->screen == SCREEN_PAUSE ? PAUSED_MUSIC_VOLUME : VOLUME_FULL);
    mixer_step(&audio->mixer);
    for (int i = 0; i < app->game.events.count; i++) {
        mixer_play(&audio->mixer, cue_for_event(&app->game, &app->game.events.list[i]));
    }
}
