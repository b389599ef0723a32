#include "engine/draw/atlas.h"

#include "engine/lz4.h"
#include "ffi/zx.h"

// Reads one element of an array that starts at `at` in the bank.
static void read_element(uint32_t at, uint32_t index, void *element, uint32_t size) {
    rom_read(ROM_SPRITES, at + index * size, element, size);
}

static AtlasHeader read_header(void) {
    AtlasHeader header;
    read_element(0, 0, &header, sizeof header);
    return header;
}

AtlasEntry atlas_entry(Sprite sprite) {
    AtlasEntry entry;
    read_element(sizeof(AtlasHeader), sprite, &entry, sizeof entry);
    CHECK(entry.sprite == sprite);
    return entry;
}

AtlasPage atlas_page(int page) {
    AtlasPage record;
    read_element(read_header().pages_at, (uint32_t)page, &record, sizeof record);
    return record;
}

AtlasShapeRow atlas_shape_row(const AtlasPage *page, int y) {
    AtlasShapeRow row;
    read_element(page->shape_at, (uint32_t)y, &row, sizeof row);
    return row;
}

void atlas_load(void *scratch) {
    const int count = (int)read_header().page_count;
    for (int i = 0; i < count; i++) {
        const AtlasPage page = atlas_page(i);
        if (!lz4_decode(ROM_SPRITES, page.texels_at, page.packed_bytes, scratch, SCRATCH_BYTES)) {
            __builtin_trap();
        }
        zx_load_texture(page.width, page.height, scratch);
    }
}
