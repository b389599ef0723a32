#include "engine/netplay/save_file.h"

typedef struct {
    uint32_t checksum; // of all that follows it in the section
    char name[4];
    uint32_t size; // of the contents
} SectionHeader;
_Static_assert(sizeof(SectionHeader) == SECTION_HEADER_BYTES &&
                   sizeof(SaveFormat) == SAVE_HEADER_BYTES,
               "these are copied to and from the file as they are");

uint32_t save_checksum(const void *data, size_t size) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)data)[i]) * 16777619U;
    }
    return hash;
}

static bool same_name(const char a[4], const char b[4]) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
}

static SectionHeader header_at(const SaveFile *file, uint32_t at) {
    SectionHeader header;
    bytes_copy(&header, &file->bytes[at], sizeof header);
    return header;
}

static uint32_t checksum_at(const SaveFile *file, uint32_t at) {
    const uint32_t skipped = offsetof(SectionHeader, name);
    return save_checksum(&file->bytes[at + skipped],
                         SECTION_HEADER_BYTES - skipped + header_at(file, at).size);
}

// Where a section starts, or the end of the file if it is missing.
static uint32_t find(const SaveFile *file, const char name[4]) {
    uint32_t at = SAVE_HEADER_BYTES;
    while (at < file->size && !same_name(header_at(file, at).name, name)) {
        at += SECTION_HEADER_BYTES + header_at(file, at).size;
    }
    return at;
}

// Slides all that is at or after `from`, so that it starts at `to`.
static void move_tail(SaveFile *file, uint32_t from, uint32_t to) {
    bytes_move(&file->bytes[to], &file->bytes[from], file->size - from);
    file->size = file->size - from + to;
}

void save_file_start(SaveFile *file, SaveFormat format) {
    bytes_copy(file->bytes, &format, sizeof format);
    file->size = sizeof format;
}

// The whole length of the valid section that starts here, or 0 if none does.
static uint32_t valid_length(const SaveFile *file, uint32_t at, uint32_t end) {
    if (end - at < SECTION_HEADER_BYTES) {
        return 0;
    }
    const SectionHeader header = header_at(file, at);
    const bool valid = header.name[0] >= 'A' && header.name[0] <= 'Z' &&
                       header.size <= end - at - SECTION_HEADER_BYTES &&
                       header.checksum == checksum_at(file, at);
    return valid ? SECTION_HEADER_BYTES + header.size : 0;
}

SaveStatus save_file_check(SaveFile *file, SaveFormat format) {
    const bool too_long = file->size > SAVE_MAX_BYTES;
    const uint32_t end = too_long ? SAVE_MAX_BYTES : file->size;
    SaveFormat found = {0};
    bytes_copy(&found, file->bytes, end < sizeof found ? 0 : sizeof found);
    const bool ours = same_name(found.magic, format.magic);
    save_file_start(file, format);
    // Only a later version could have filled more than this one can hold.
    if (ours && (found.version > format.version || too_long)) {
        return SAVE_NEWER;
    }
    // A damaged size would hide where the next section starts, so after damage each byte is tried.
    for (uint32_t at = SAVE_HEADER_BYTES; at < end;) {
        const uint32_t length = valid_length(file, at, end);
        bytes_move(&file->bytes[file->size], &file->bytes[at], length);
        file->size += length;
        at += length > 0 ? length : 1;
    }
    const bool whole = ours && found.version == format.version && file->size == end;
    return whole || end == 0 ? SAVE_VALID : SAVE_DAMAGED;
}

SaveSection save_file_section(const SaveFile *file, const char name[4]) {
    const uint32_t at = find(file, name);
    if (at == file->size) {
        return (SaveSection){.bytes = file->bytes};
    }
    return (SaveSection){.bytes = &file->bytes[at + SECTION_HEADER_BYTES],
                         .size = header_at(file, at).size};
}

void save_section_take(SaveSection *section, void *data, uint32_t size) {
    const size_t taken = size < section->size ? size : section->size;
    bytes_fill(data, 0, size);
    bytes_copy(data, section->bytes, taken);
    section->bytes += taken;
    section->size -= taken;
}

void save_file_read(const SaveFile *file, const char name[4], void *data, uint32_t size) {
    SaveSection section = save_file_section(file, name);
    save_section_take(&section, data, size);
}

bool save_file_write(SaveFile *file, const char name[4], uint32_t offset, const void *data,
                     uint32_t size) {
    const uint32_t at = find(file, name);
    const bool present = at < file->size;
    SectionHeader header = {.size = present ? header_at(file, at).size : 0};
    CHECK(offset <= header.size);
    const uint32_t old_end = present ? at + SECTION_HEADER_BYTES + header.size : at;
    if (offset + size > header.size) {
        header.size = offset + size;
    }
    const uint32_t new_end = at + SECTION_HEADER_BYTES + header.size;
    if (file->size - old_end + new_end > SAVE_MAX_BYTES) {
        return false;
    }
    move_tail(file, old_end, new_end);
    bytes_copy(header.name, name, sizeof header.name);
    bytes_copy(&file->bytes[at], &header, sizeof header);
    bytes_move(&file->bytes[at + SECTION_HEADER_BYTES + offset], data, size);
    header.checksum = checksum_at(file, at);
    bytes_copy(&file->bytes[at], &header, sizeof header);
    return true;
}

void save_file_remove(SaveFile *file, const char name[4]) {
    const uint32_t at = find(file, name);
    if (at < file->size) {
        move_tail(file, at + SECTION_HEADER_BYTES + header_at(file, at).size, at);
    }
}
