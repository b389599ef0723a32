#include "present/audio/content_sounds.h"

#include "content.h"
#include "ffi/rom.h"
#include "game/gen/floor_spec.h"
#include "game/sim/game.h"

static const uint8_t chapter_pieces[] = {
    [CHAPTER_MINES] = PIECE_MINES,     [CHAPTER_GROTTOS] = PIECE_GROTTOS,
    [CHAPTER_GLACIER] = PIECE_GLACIER, [CHAPTER_CATACOMBS] = PIECE_CATACOMBS,
    [CHAPTER_TEMPLE] = PIECE_TEMPLE,   [CHAPTER_FOUNDRY] = PIECE_FOUNDRY,
    [CHAPTER_ABYSS] = PIECE_ABYSS,
};
_Static_assert(COUNT_OF(chapter_pieces) == CHAPTER_COUNT, "a chapter lacks its piece");

Piece chapter_piece(int chapter) {
    return chapter_pieces[chapter];
}

ROM_DATA static const ThingSounds thing_sounds[MAX_KINDS] = {
    [THING_CRATE] = {.broken = SOUND_CRATE_OPENS},
    [THING_DART] = {.broken = SOUND_DART_SNAPS},
    [THING_IDOL] = {.collected = SOUND_IDOL_BANKED},
    [THING_GEM_SMALL] = {.collected = SOUND_GEM},
    [THING_GEM_MEDIUM] = {.collected = SOUND_GEM},
    [THING_GEM_LARGE] = {.collected = SOUND_GEM},
    [THING_BOMB_BAG] = {.collected = SOUND_SUPPLY},
    [THING_ROPE_COIL] = {.collected = SOUND_SUPPLY},
    [THING_HEART] = {.collected = SOUND_SUPPLY},
    [THING_KEY_1] = {.collected = SOUND_KEY},
    [THING_KEY_2] = {.collected = SOUND_KEY},
};

ThingSounds thing_sounds_of(int kind) {
    ThingSounds sounds;
    ROM_FETCH(sounds, thing_sounds[kind]);
    return sounds;
}
