#include "game/content_rows.h"

#include "engine/netplay/save_file.h"
#include "engine/util.h"

void content_fetch(const ContentRow *row, size_t offset, void *part, size_t size) {
    const void *def;
    ROM_FETCH(def, row->def);
    if (def) {
        rom_fetch(part, (const uint8_t *)def + offset, size);
    } else {
        bytes_fill(part, 0, size);
    }
}

uint32_t content_key(const ContentRow *row) {
    ContentRow copy;
    ROM_FETCH(copy, *row);
    size_t length = 0;
    while (copy.name[length]) {
        length++;
    }
    return length > 0 ? save_checksum(copy.name, length) : 0;
}
