#include "tools/sprites/bank.h"

#include "tools/text/cache.h"

#include <lz4hc.h>

static AtlasEntry entry_of(const GArray *pages, const Sheet *sheet, guint sprite) {
    const Page *page = &g_array_index(pages, Page, sheet->page);
    return (AtlasEntry){.sprite = (uint16_t)sprite,
                        .piece_frames = (uint8_t)sheet->frames,
                        .page = (uint16_t)sheet->page,
                        .page_width = (uint16_t)page->width,
                        .page_height = (uint16_t)page->height,
                        .x = (uint8_t)sheet->x,
                        .y = (uint8_t)sheet->y,
                        .width = (uint8_t)sheet->width,
                        .height = (uint8_t)sheet->height,
                        .columns = (uint8_t)sheet->columns,
                        .frames = (uint8_t)(sheet->frames + sheet->later_frames)};
}

static void append_texels(GByteArray *bank, const Page *page, const Texel *texels) {
    g_autoptr(GChecksum) key = cache_key_new();
    cache_key_add(key, texels, (gsize)page_bytes(page));
    g_autoptr(GBytes) kept = cache_get(key);
    if (kept) {
        g_byte_array_append(bank, g_bytes_get_data(kept, NULL), (guint)g_bytes_get_size(kept));
        return;
    }
    const int most = LZ4_compressBound(page_bytes(page));
    g_autofree char *packed = g_malloc((gsize)most);
    const int size =
        LZ4_compress_HC((const char *)texels, packed, page_bytes(page), most, LZ4HC_CLEVEL_MAX);
    g_byte_array_append(bank, (const guint8 *)packed, (guint)size);
    cache_put(key, packed, (gsize)size);
}

static void append_shape(GByteArray *bank, const Page *page, const Texel *texels) {
    for (int y = 0; y < page->height; y++) {
        AtlasShapeRow row = {0};
        for (int x = 0; x < page->width; x++) {
            row.bits[x / 8] |= (uint8_t)((texels[y * page->width + x].alpha != 0) << x % 8);
        }
        g_byte_array_append(bank, row.bits, sizeof row);
    }
}

GBytes *bank_make(const GArray *pages, const GPtrArray *sheets) {
    const AtlasHeader header = {
        .page_count = pages->len,
        .pages_at = (uint32_t)(sizeof header + (sheets->len + 1) * sizeof(AtlasEntry))};
    GByteArray *bank = g_byte_array_new();
    g_byte_array_append(bank, (const guint8 *)&header, sizeof header);
    for (guint sprite = NO_SPRITE; sprite <= sheets->len; sprite++) {
        const AtlasEntry entry = sprite == NO_SPRITE
                                     ? (AtlasEntry){0}
                                     : entry_of(pages, sheets->pdata[sprite - 1], sprite);
        g_byte_array_append(bank, (const guint8 *)&entry, sizeof entry);
    }
    g_byte_array_set_size(bank, bank->len + pages->len * (guint)sizeof(AtlasPage));
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = &g_array_index(pages, Page, i);
        g_autofree Texel *texels = page_draw(pages, (int)i, sheets);
        AtlasPage record = {.texels_at = bank->len,
                            .width = (uint16_t)page->width,
                            .height = (uint16_t)page->height};
        append_texels(bank, page, texels);
        record.packed_bytes = bank->len - record.texels_at;
        record.shape_at = bank->len;
        append_shape(bank, page, texels);
        memcpy(&bank->data[header.pages_at + i * sizeof record], &record, sizeof record);
    }
    return g_byte_array_free_to_bytes(bank);
}
