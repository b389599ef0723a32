#include "tools/sounds/bank.h"

#include "tools/sounds/pack.h"
#include "tools/sounds/text.h"
#include "tools/text/output.h"

#include <math.h>

#define NOTICE OUTPUT_GENERATED "tools/sounds from assets/sounds and assets/music.\n"

#define FOURCC(text) ((uint32_t)((text)[0] | (text)[1] << 8 | (text)[2] << 16 | (text)[3] << 24))
#define WAV_MONO_PCM (1 | 1 << 16)
#define WAV_16_BIT_FRAMES (2 | 16 << 16)

Bank bank_new(const char *wav_folder) {
    return (Bank){
        .wav_folder = wav_folder,
        .clips = g_byte_array_new(),
        .effects = g_byte_array_new(),
        .pieces = g_byte_array_new(),
        .bars = g_byte_array_new(),
        .effect_names = g_string_new(NULL),
        .piece_names = g_string_new(NULL),
    };
}

void bank_free(Bank *bank) {
    g_byte_array_unref(bank->clips);
    g_byte_array_unref(bank->effects);
    g_byte_array_unref(bank->pieces);
    g_byte_array_unref(bank->bars);
    g_string_free(bank->effect_names, true);
    g_string_free(bank->piece_names, true);
}

uint16_t bank_add_clip(Bank *bank, Track *track) {
    pack_clip(track, bank->clips);
    return (uint16_t)++bank->clip_count;
}

static void append_little_endian(GByteArray *bytes, uint32_t value, int size) {
    for (int i = 0; i < size; i++) {
        g_byte_array_append(bytes, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
    }
}

void bank_add_effect(Bank *bank, const char *name, const EffectDef *effect) {
    g_autofree char *upper = g_ascii_strup(name, -1);
    g_string_append_printf(bank->effect_names, "    SOUND_%s,\n", upper);
    append_little_endian(bank->effects, effect->first_clip, sizeof effect->first_clip);
    append_little_endian(bank->effects, effect->takes, sizeof effect->takes);
    append_little_endian(bank->effects, effect->ticks, sizeof effect->ticks);
    g_byte_array_append(bank->effects, effect->peaks, sizeof effect->peaks);
}

void bank_add_piece(Bank *bank, const char *name, const PieceDef *piece, const uint16_t *bars) {
    g_autofree char *upper = g_ascii_strup(name, -1);
    g_string_append_printf(bank->piece_names, "    PIECE_%s,\n", upper);
    append_little_endian(bank->pieces, bank->bars->len / sizeof *bars, sizeof piece->first_bar);
    append_little_endian(bank->pieces, piece->bar_count, sizeof piece->bar_count);
    append_little_endian(bank->pieces, piece->bar_ticks, sizeof piece->bar_ticks);
    append_little_endian(bank->pieces, piece->last_ticks, sizeof piece->last_ticks);
    for (int bar = 0; bar < piece->bar_count; bar++) {
        append_little_endian(bank->bars, bars[bar], sizeof *bars);
    }
}

static void write_file(const char *folder, const char *name, const void *bytes, gssize size) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, bytes, size, &error)) {
        text_fail((Place){.path = path}, "%s", error->message);
    }
}

void bank_audition(const Bank *bank, const char *name, const double *samples, int count) {
    if (!bank->wav_folder) {
        return;
    }
    const uint32_t size = 2 * (uint32_t)count;
    const uint32_t header[] = {
        FOURCC("RIFF"), 36 + size,        FOURCC("WAVE"),    FOURCC("fmt "), 16,   WAV_MONO_PCM,
        CLIP_RATE_HZ,   2 * CLIP_RATE_HZ, WAV_16_BIT_FRAMES, FOURCC("data"), size,
    };
    g_autoptr(GByteArray) wav = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++) {
        append_little_endian(wav, header[i], 4);
    }
    for (int i = 0; i < count; i++) {
        append_little_endian(wav, (uint32_t)lrint(samples[i] * INT16_MAX), 2);
    }
    g_autofree char *file = g_strconcat(name, ".wav", NULL);
    write_file(bank->wav_folder, file, wav->data, wav->len);
}

// Returns where the part begins.
static guint append_part(GByteArray *rom, const GByteArray *part) {
    g_byte_array_append(rom, part->data, part->len);
    return rom->len - part->len;
}

void bank_write(const Bank *bank, const char *folder) {
    g_autofree char *header_path = g_build_filename(folder, "sounds.h", NULL);
    g_autoptr(GError) error = NULL;
    if (!output_check_generated(header_path, &error)) {
        text_fail((Place){.path = "sounds"}, "%s", error->message);
    }
    g_autoptr(GByteArray) rom = g_byte_array_new();
    append_part(rom, bank->clips);
    const guint effects = append_part(rom, bank->effects);
    const guint pieces = append_part(rom, bank->pieces);
    const guint bars = append_part(rom, bank->bars);
    g_autofree char *header = g_strdup_printf(
        NOTICE "#pragma once\n\n"
               "#include \"present/audio/clip.h\"\n\n"
               "#define CLIP_COUNT %d\n"
               "#define EFFECTS_OFFSET %uU\n"
               "#define PIECES_OFFSET %uU\n"
               "#define BARS_OFFSET %uU\n\n"
               "typedef enum {\n    SOUND_NONE,\n%s    SOUND_COUNT\n} Sound;\n\n"
               "typedef enum {\n    PIECE_NONE,\n%s    PIECE_COUNT\n} Piece;\n",
        bank->clip_count, effects, pieces, bars, bank->effect_names->str, bank->piece_names->str);
    write_file(folder, "sounds.bin", rom->data, rom->len);
    write_file(folder, "sounds.h", header, -1);
}
