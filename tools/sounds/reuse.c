#include "tools/sounds/reuse.h"

#include "tools/text/cache.h"

// What is kept is this, then each bar's clip, and then each clip's arrays. Clips count from the
// sound's own first.
typedef struct {
    EffectDef effect; // it has no takes if this is a piece
    PieceDef piece;
    uint16_t clip_count;
} Header;

typedef struct {
    int count, length;
    guint blocks;
} ClipSizes;

static void put(GByteArray *bytes, const void *data, gsize size) {
    g_byte_array_append(bytes, data, (guint)size);
}

static void *take(const guint8 **at, gsize size) {
    *at += size;
    return g_memdup2(*at - size, size);
}

static void put_clip(GByteArray *bytes, const Packed *clip) {
    const ClipSizes sizes = {clip->count, clip->spectrum.length, clip->spectrum.blocks->len};
    put(bytes, &sizes, sizeof sizes);
    put(bytes, clip->spectrum.blocks->data, sizes.blocks * sizeof(Block));
    put(bytes, clip->scales, sizes.blocks * sizeof(int));
    put(bytes, clip->weights, (gsize)sizes.length * sizeof(int));
    put(bytes, clip->unpacked, (gsize)sizes.count * sizeof(int16_t));
}

static Packed take_clip(const guint8 **at) {
    g_autofree ClipSizes *sizes = take(at, sizeof *sizes);
    g_autofree Block *blocks = take(at, sizes->blocks * sizeof(Block));
    Packed clip = {.count = sizes->count, .spectrum.length = sizes->length};
    clip.spectrum.blocks =
        g_array_append_vals(g_array_new(false, false, sizeof(Block)), blocks, sizes->blocks);
    clip.scales = take(at, sizes->blocks * sizeof(int));
    clip.weights = take(at, (gsize)sizes->length * sizeof(int));
    clip.unpacked = take(at, (gsize)sizes->count * sizeof(int16_t));
    return clip;
}

void reuse_keep(const Compiled *bank, GChecksum *key) {
    const Latest *latest = &bank->latest;
    const int first = bank->clip_count - (int)latest->clips->len + 1;
    const Header header = {latest->effect, latest->piece, (uint16_t)latest->clips->len};
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    put(bytes, &header, sizeof header);
    for (int bar = 0; bar < header.piece.bar_count; bar++) {
        put(bytes, &(uint16_t){(uint16_t)(latest->bars[bar] - first)}, sizeof(uint16_t));
    }
    for (guint i = 0; i < latest->clips->len; i++) {
        put_clip(bytes, &g_array_index(latest->clips, Packed, i));
    }
    cache_put(key, bytes->data, bytes->len);
}

bool reuse_add(Compiled *bank, GChecksum *key, const char *name) {
    g_autoptr(GBytes) kept = cache_get(key);
    if (!kept) {
        return false;
    }
    const guint8 *at = g_bytes_get_data(kept, NULL);
    g_autofree Header *header = take(&at, sizeof *header);
    g_autofree uint16_t *bars = take(&at, header->piece.bar_count * sizeof *bars);
    const uint16_t first = (uint16_t)(bank->clip_count + 1);
    for (int i = 0; i < header->clip_count; i++) {
        Packed clip = take_clip(&at);
        compiled_add_packed(bank, &clip);
    }
    for (int bar = 0; bar < header->piece.bar_count; bar++) {
        bars[bar] += first;
    }
    if (header->effect.takes > 0) {
        header->effect.first_clip = first;
        compiled_add_effect(bank, name, &header->effect);
    } else {
        compiled_add_piece(bank, name, &header->piece, bars);
    }
    return true;
}
