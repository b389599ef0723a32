#include "engine/sound/bank.h"

#include "engine/sound/packing.h"

typedef struct {
    uint32_t range, code;
    uint32_t offset; // in the ROM, of the next byte
    uint8_t bytes[CLIP_READ_BYTES];
    ClipModel model;
} Reader;

// The decoder's working memory. It is at the end of scratch, where the longest clip has only its
// padding, which is written last.
typedef struct {
    Mdct mdct;
    ClipHistory history;
} Work;
_Static_assert(sizeof(Work) <= CLIP_PAD_SAMPLES * sizeof(int16_t),
               "a long clip would overwrite it");

static inline void refill(Reader *reader) {
    for (; reader->range < 1U << 24; reader->range <<= 8) {
        if (reader->offset % CLIP_READ_BYTES == 0) {
            rom_read(ROM_SOUNDS, reader->offset, reader->bytes, CLIP_READ_BYTES);
        }
        reader->code = reader->code << 8 | reader->bytes[reader->offset++ % CLIP_READ_BYTES];
    }
}

static inline bool read_bit(Reader *reader, ClipOdds *odds) {
    refill(reader);
    const uint32_t split = clip_split(reader->range, *odds);
    const bool bit = reader->code >= split;
    reader->code -= bit ? split : 0;
    reader->range = bit ? reader->range - split : split;
    clip_learn(odds, bit);
    return bit;
}

static inline int read_number(Reader *reader, ClipOdds *odds) {
    int digits = 0;
    while (read_bit(reader, &odds[digits])) {
        digits++;
    }
    if (digits == 0) {
        return 0;
    }
    refill(reader);
    reader->range >>= digits;
    const int rest = (int)(reader->code / reader->range);
    reader->code -= (uint32_t)rest * reader->range;
    return ((1 << digits) + rest) / 2 * (1 - rest % 2 * 2);
}

// Unpacks the next block, and returns its scale.
NO_INLINE static int read_block(Reader *reader, Work *work, int last_scale) {
    ClipModel *model = &reader->model;
    const int stride = 1 << read_number(reader, model->halvings);
    const int scale = last_scale + read_number(reader, model->scale);
    const int size = MDCT_LONGEST / stride;
    bytes_fill(MDCT_BLOCK(&work->mdct), 0, (size_t)size * sizeof(int32_t));
    bool sounds = true;
    for (int band = 0; band < size; band += CLIP_BAND_SIZE) {
        uint8_t *at = &work->history[CLIP_MARGIN + band * stride];
        const int sum = clip_band_sum(at, stride);
        sounds = read_bit(reader, &model->band[clip_band_context(sum, sounds)]);
        for (int i = band; i < band + CLIP_BAND_SIZE && (sounds || sum); i++, at += stride) {
            const int weight =
                sounds ? read_number(reader, model->weight[clip_weight_context(at, stride)]) : 0;
            clip_remember(at, weight);
            MDCT_BLOCK(&work->mdct)[i] = weight * clip_step(scale);
        }
    }
    mdct_add(&work->mdct, size);
    return scale;
}

static BankHeader read_header(void) {
    BankHeader header;
    rom_read(ROM_SOUNDS, 0, &header, sizeof header);
    return header;
}

NO_INLINE void bank_load(void *scratch) {
    int16_t *samples = scratch;
    Work *work = (Work *)&samples[SCRATCH_BYTES / 2] - 1;
    Reader reader = {.range = 1, .offset = CLIP_STREAM_OFFSET};
    MdctSines sines;
    rom_read(ROM_SOUNDS, sizeof(BankHeader), sines, sizeof sines);
    for (uint32_t left = read_header().clip_count; left > 0; left--) {
        const int length = read_number(&reader, reader.model.length);
        ZERO(work->history);
        mdct_begin(&work->mdct, sines, samples, length);
        // Two calls keep wasm-opt from inlining this into init(), which a browser never optimises.
        int scale = length > 0 ? read_block(&reader, work, 0) : 0;
        while (work->mdct.position < length) {
            scale = read_block(&reader, work, scale);
        }
        mdct_end(&work->mdct);
        bytes_fill(&samples[length], 0, CLIP_PAD_SAMPLES * sizeof *samples);
        zx_load_sound(samples, (uint32_t)(length + CLIP_PAD_SAMPLES) * (uint32_t)sizeof *samples);
    }
}

static void read_row(uint32_t table, int index, void *row, uint32_t size) {
    rom_read(ROM_SOUNDS, table + (uint32_t)index * size, row, size);
}

EffectDef bank_effect(int effect) {
    EffectDef def;
    read_row(read_header().effects, effect - 1, &def, sizeof def);
    return def;
}

PieceDef bank_piece(int piece) {
    PieceDef def;
    read_row(read_header().pieces, piece - 1, &def, sizeof def);
    return def;
}

uint16_t bank_bar(const PieceDef *piece, int bar) {
    uint16_t clip;
    read_row(read_header().bars, piece->first_bar + bar, &clip, sizeof clip);
    return clip;
}
