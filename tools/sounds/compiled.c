#include "tools/sounds/compiled.h"

#include "tools/sounds/exact.h"
#include "tools/sounds/text.h"
#include "tools/text/output.h"

#include <math.h>

#define NOTICE OUTPUT_GENERATED "tools/sounds from assets/.\n"

#define FOURCC(text) ((uint32_t)((text)[0] | (text)[1] << 8 | (text)[2] << 16 | (text)[3] << 24))
#define WAV_MONO_PCM (1 | 1 << 16)
#define WAV_16_BIT_FRAMES (2 | 16 << 16)

Compiled compiled_new(const char *wav_folder, double quality) {
    GArray *clips = g_array_new(false, false, sizeof(Packed));
    g_array_set_clear_func(clips, (GDestroyNotify)pack_free);
    return (Compiled){
        .latest = {.clips = clips},
        .paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .wav_folder = wav_folder,
        .quality = quality,
        .clips = {.writer = range_new()},
        .checksum = g_checksum_new(G_CHECKSUM_SHA1),
        .effects = g_byte_array_new(),
        .pieces = g_byte_array_new(),
        .bars = g_byte_array_new(),
        .effect_names = g_string_new(NULL),
        .piece_names = g_string_new(NULL),
    };
}

void compiled_free(Compiled *bank) {
    g_byte_array_unref(bank->clips.writer.bytes);
    g_checksum_free(bank->checksum);
    g_array_unref(bank->latest.clips);
    g_free(bank->latest.bars);
    g_hash_table_unref(bank->paths);
    g_byte_array_unref(bank->effects);
    g_byte_array_unref(bank->pieces);
    g_byte_array_unref(bank->bars);
    g_string_free(bank->effect_names, true);
    g_string_free(bank->piece_names, true);
}

static double ratio_db(double signal, double noise) {
    return exact_to_decibels(MAX(signal, DBL_MIN) / MAX(noise, DBL_EPSILON)) / 2;
}

static void note_loss(Loss *loss, const char *name, const Track *track, const Packed *clip) {
    double signal = 0;
    double noise = 0;
    for (int i = 0; i < clip->count; i++) {
        const double error = clip->unpacked[i] / PACK_FULL_SCALE - track->samples[i];
        signal += track->samples[i] * track->samples[i];
        noise += error * error;
    }
    if (signal > 0 && (!loss->worst || ratio_db(signal, noise) < loss->worst_db)) {
        loss->worst_db = ratio_db(signal, noise);
        loss->worst = name;
    }
    loss->clips++;
    loss->samples += clip->count;
    loss->signal += signal;
    loss->noise += noise;
}

void compiled_begin(Compiled *bank, Place place, const char *name, bool is_piece) {
    if (is_piece && bank->pieces->len == BANK_MAX_PIECES * sizeof(PieceDef)) {
        text_fail(place, "there can be only %d pieces", BANK_MAX_PIECES);
    }
    if (!is_piece && bank->effects->len == BANK_MAX_EFFECTS * sizeof(EffectDef)) {
        text_fail(place, "there can be only %d effects", BANK_MAX_EFFECTS);
    }
    g_autofree char *upper = g_ascii_strup(name, -1);
    char *full = g_strconcat(is_piece ? "PIECE_" : "SOUND_", upper, NULL);
    const bool reserved = g_str_equal(upper, "NONE") || g_str_equal(upper, "COUNT");
    const char *other = reserved ? "sounds.h itself" : g_hash_table_lookup(bank->paths, full);
    if (other) {
        text_fail(place, "%s is already made by %s", full, other);
    }
    g_hash_table_insert(bank->paths, full, (char *)place.path);
    g_free(bank->latest.bars);
    bank->latest = (Latest){.clips = g_array_set_size(bank->latest.clips, 0)};
}

void compiled_add_packed(Compiled *bank, const Packed *clip) {
    if (++bank->clip_count > UINT16_MAX) {
        text_fail((Place){.path = "sounds"}, "there can be only %d clips", UINT16_MAX);
    }
    stream_add(&bank->clips, clip);
    g_checksum_update(bank->checksum, (const guchar *)clip->unpacked, 2 * (gssize)clip->count);
    g_array_append_vals(bank->latest.clips, clip, 1);
}

uint16_t compiled_add_clip(Compiled *bank, const char *name, Track *track, Packed *clip,
                           Loss *loss) {
    const guint bytes_before = bank->clips.writer.bytes->len;
    compiled_add_packed(bank, clip);
    loss->bytes += bank->clips.writer.bytes->len - bytes_before;
    note_loss(loss, name, track, clip);
    for (int i = 0; i < clip->count; i++) {
        track->samples[i] = clip->unpacked[i] / PACK_FULL_SCALE;
    }
    return (uint16_t)bank->clip_count;
}

static void report_loss(const char *group, const Loss *loss) {
    if (loss->worst) {
        g_print(
            "%s: %d clips, %d samples in %u bytes; signal to noise %.1f dB, at worst %.1f (%s)\n",
            group, loss->clips, loss->samples, loss->bytes, ratio_db(loss->signal, loss->noise),
            loss->worst_db, loss->worst);
    }
}

void compiled_report(const Compiled *bank) {
    report_loss("effects", &bank->effects_loss);
    report_loss("music", &bank->music_loss);
}

static void append_little_endian(GByteArray *bytes, uint32_t value, int size) {
    for (int i = 0; i < size; i++) {
        g_byte_array_append(bytes, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
    }
}

void compiled_add_effect(Compiled *bank, const char *name, const EffectDef *effect) {
    g_autofree char *upper = g_ascii_strup(name, -1);
    bank->latest.effect = *effect;
    g_string_append_printf(bank->effect_names, "    SOUND_%s,\n", upper);
    append_little_endian(bank->effects, effect->first_clip, sizeof effect->first_clip);
    append_little_endian(bank->effects, effect->takes, sizeof effect->takes);
    append_little_endian(bank->effects, effect->ticks, sizeof effect->ticks);
    g_byte_array_append(bank->effects, effect->peaks, sizeof effect->peaks);
}

void compiled_add_piece(Compiled *bank, const char *name, const PieceDef *piece,
                        const uint16_t *bars) {
    g_autofree char *upper = g_ascii_strup(name, -1);
    bank->latest.piece = *piece;
    bank->latest.bars = g_memdup2(bars, piece->bar_count * sizeof *bars);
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

void compiled_audition(const Compiled *bank, const char *name, const double *samples, int count) {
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

_Static_assert(sizeof(BankHeader) + sizeof(MdctSines) <= CLIP_STREAM_OFFSET, "the sines overrun");

static GByteArray *join_parts(const Compiled *bank) {
    const GByteArray *parts[] = {bank->clips.writer.bytes, bank->effects, bank->pieces, bank->bars};
    GByteArray *rom = g_byte_array_new();
    append_little_endian(rom, (uint32_t)bank->clip_count, sizeof(uint32_t));
    guint offset = CLIP_STREAM_OFFSET;
    for (size_t i = 1; i < G_N_ELEMENTS(parts); i++) {
        offset += parts[i - 1]->len;
        append_little_endian(rom, offset, sizeof(uint32_t));
    }
    for (int angle = 0; angle <= MDCT_RIGHT_ANGLE; angle++) {
        append_little_endian(rom, spectrum_sines()[angle], sizeof(uint16_t));
    }
    while (rom->len < CLIP_STREAM_OFFSET) {
        append_little_endian(rom, 0, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_byte_array_append(rom, parts[i]->data, parts[i]->len);
    }
    return rom;
}

static void write_header(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!output_write_generated(path, text, &error)) {
        text_fail((Place){.path = "sounds"}, "%s", error->message);
    }
}

// The bank goes last, since make takes it as the sign that all are written.
void compiled_write(Compiled *bank, const char *folder) {
    range_finish(&bank->clips.writer);
    g_autoptr(GByteArray) rom = join_parts(bank);
    g_autofree char *names =
        g_strdup_printf(NOTICE "#pragma once\n\n"
                               "typedef enum {\n    SOUND_NONE,\n%s    SOUND_COUNT\n} Sound;\n\n"
                               "typedef enum {\n    PIECE_NONE,\n%s    PIECE_COUNT\n} Piece;\n",
                        bank->effect_names->str, bank->piece_names->str);
    // Apart from the names, so that an edit to a sound compiles none of the cart again.
    g_autofree char *clips = g_strdup_printf(
        NOTICE "#pragma once\n\n"
               "#define CLIP_COUNT %d\n"
               "// Of every clip's samples, without the padding. Tests hold the cart to it.\n"
               "#define CLIPS_SHA1 \"%s\"\n",
        bank->clip_count, g_checksum_get_string(bank->checksum));
    write_header(folder, "sounds.h", names);
    write_header(folder, "clips.h", clips);
    write_file(folder, "sounds.bin", rom->data, rom->len);
}
