#include "tools/sounds/wav.h"

#include "engine/sound/bank.h"
#include "tools/sounds/text.h"

#include <math.h>
#include <samplerate.h>
#include <sndfile.h>

#define FRAMES_A_READ 4096

static GArray *read_mono(SNDFILE *file, int channels) {
    GArray *mono = g_array_new(false, false, sizeof(float));
    g_autofree float *frames = g_new(float, (gsize)(FRAMES_A_READ * channels));
    for (sf_count_t count; (count = sf_readf_float(file, frames, FRAMES_A_READ)) > 0;) {
        for (const float *at = frames; count-- > 0;) {
            double sum = 0;
            for (int i = 0; i < channels; i++, at++) {
                sum += isfinite(*at) ? *at : 0;
            }
            const float sample = (float)(sum / channels);
            g_array_append_val(mono, sample);
        }
    }
    return mono;
}

static GArray *resampled(const char *path, GArray *samples, int rate) {
    if (rate == CLIP_RATE_HZ) {
        return g_array_ref(samples);
    }
    const double ratio = (double)CLIP_RATE_HZ / rate;
    GArray *result = g_array_new(false, true, sizeof(float));
    g_array_set_size(result, (guint)lround(samples->len * ratio));
    SRC_DATA job = {.data_in = (const float *)samples->data,
                    .data_out = (float *)result->data,
                    .input_frames = samples->len,
                    .output_frames = result->len,
                    .src_ratio = ratio};
    const int fault = src_simple(&job, SRC_SINC_MEDIUM_QUALITY, 1);
    if (fault) {
        text_fail((Place){.path = path}, "cannot convert from %d Hz: %s", rate,
                  src_strerror(fault));
    }
    return result;
}

GArray *wav_read(const char *path, int most_samples, const char *advice) {
    const Place place = {.path = path};
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file) {
        text_fail(place, "cannot be read as a WAV: %s", sf_strerror(NULL));
    }
    const double seconds = (double)info.frames / info.samplerate;
    if (seconds * CLIP_RATE_HZ > most_samples) {
        text_fail(place, "it lasts %.2f seconds, and the limit is %.2f; %s", seconds,
                  floor(100.0 * most_samples / CLIP_RATE_HZ) / 100, advice);
    }
    g_autoptr(GArray) mono = read_mono(file, info.channels);
    sf_close(file);
    g_autoptr(GArray) floats = resampled(path, mono, info.samplerate);
    if (floats->len == 0) {
        text_fail(place, "it holds no sound");
    }
    GArray *samples = g_array_sized_new(false, false, sizeof(double), floats->len);
    for (guint i = 0; i < floats->len; i++) {
        const double sample = g_array_index(floats, float, i);
        g_array_append_val(samples, sample);
    }
    return samples;
}
