#include "tools/sounds/packing/stream.h"

static void write_weights(Stream *stream, const Block *block, const int *weights,
                          ClipHistory history) {
    const int stride = 1 << block->halvings;
    uint8_t *at = &history[CLIP_MARGIN];
    bool sounds = true;
    for (int band = 0; band < block_size(block); band += CLIP_BAND_SIZE) {
        ClipOdds *odds = &stream->model.band[clip_band_context(clip_band_sum(at, stride), sounds)];
        sounds = false;
        for (int i = band; i < band + CLIP_BAND_SIZE; i++) {
            sounds |= weights[i] != 0;
        }
        range_write_bit(&stream->writer, odds, sounds);
        for (int i = band; i < band + CLIP_BAND_SIZE; i++, at += stride) {
            if (sounds) {
                odds = stream->model.weight[clip_weight_context(at, stride)];
                range_write_number(&stream->writer, odds, weights[i]);
            }
            clip_remember(at, weights[i]);
        }
    }
}

void stream_add(Stream *stream, const Packed *clip) {
    ClipHistory history = {0};
    range_write_number(&stream->writer, stream->model.length, clip->count);
    for (guint i = 0; i < clip->spectrum.blocks->len; i++) {
        const Block *block = spectrum_block(&clip->spectrum, i);
        const int last_scale = i > 0 ? clip->scales[i - 1] : 0;
        range_write_number(&stream->writer, stream->model.halvings, block->halvings);
        range_write_number(&stream->writer, stream->model.scale, clip->scales[i] - last_scale);
        write_weights(stream, block, &clip->weights[block->start], history);
    }
}
