#include "tools/sprites/art.h"

#include "tools/text/problem.h"

#include <lz4.h>

static bool unpack_page(Art *art, const char *bank, gsize size, gsize record_at) {
    AtlasPage page;
    memcpy(&page, &bank[record_at], sizeof page);
    if ((gsize)page.texels_at + page.packed_bytes > size ||
        MAX(page.width, page.height) > ATLAS_MAX_PAGE_SIDE) {
        return false;
    }
    const int bytes = page.width * page.height * (int)sizeof(Texel);
    char *texels = g_malloc((gsize)bytes);
    g_ptr_array_add(art->pages, texels);
    return LZ4_decompress_safe(&bank[page.texels_at], texels, (int)page.packed_bytes, bytes) ==
           bytes;
}

static bool unpack(Art *art, const char *bank, gsize size) {
    AtlasHeader header = {0};
    memcpy(&header, bank, MIN(size, sizeof header));
    if (header.pages_at < sizeof header ||
        header.pages_at + (guint64)header.page_count * sizeof(AtlasPage) > size) {
        return false;
    }
    art->entries = g_memdup2(&bank[sizeof header], header.pages_at - sizeof header);
    for (gsize i = 0; i < header.page_count; i++) {
        if (!unpack_page(art, bank, size, header.pages_at + i * sizeof(AtlasPage))) {
            return false;
        }
    }
    return true;
}

Art *art_read(const char *path, GError **error) {
    g_autofree char *bank = NULL;
    gsize size = 0;
    g_autoptr(Art) art = g_new0(Art, 1);
    art->pages = g_ptr_array_new_with_free_func(g_free);
    const bool valid = g_file_get_contents(path, &bank, &size, error) &&
                       (unpack(art, bank, size) || problem(error, path, 0, 0, "not a sprite bank"));
    return valid ? g_steal_pointer(&art) : NULL;
}

void art_free(Art *art) {
    g_free(art->entries);
    g_ptr_array_unref(art->pages);
    g_free(art);
}

Texel art_texel(const Art *art, Sprite sprite, int frame, int x, int y) {
    const AtlasEntry *entry = &art->entries[sprite];
    const Texel *page = art->pages->pdata[entry->page];
    frame %= entry->frames;
    x += entry->x + frame % entry->columns * entry->width;
    y += entry->y + frame / entry->columns * entry->height;
    return page[y * entry->page_width + x];
}
