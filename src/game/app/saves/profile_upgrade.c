// Reads a save in format 1: one header with the options and records, and then the journal's keys.
#include "game/app/saves/profile.h"

#define MAX_JOURNAL_BYTES 1024

typedef struct {
    SaveFormat format;
    uint16_t key_count;
    uint8_t options_off, lessons;
    uint16_t unused;
    Records records;
    uint32_t stamp;
    uint32_t journal_checksum;
    uint32_t checksum; // of all above
} Header;
_Static_assert(sizeof(Header) == 48, "this is how format 1 was written");

static bool is_journal(const SaveFile *file, const Header *header, uint32_t size) {
    return size <= MAX_JOURNAL_BYTES && sizeof *header + size <= file->size &&
           save_checksum(&file->bytes[sizeof *header], size) == header->journal_checksum;
}

bool profile_upgrade(SaveFile *file, SaveStatus *status) {
    Header header;
    if (file->size < sizeof header) {
        return false;
    }
    bytes_copy(&header, file->bytes, sizeof header);
    if (header.format.version > 1) {
        return false;
    }
    // Either part is kept without the other. The journal runs to the end of a whole file.
    const bool header_valid = header.checksum == save_checksum(&header, offsetof(Header, checksum));
    const uint32_t rest = file->size - (uint32_t)sizeof header;
    const uint32_t journal_size = header_valid ? header.key_count * 4U : rest;
    const bool journal_valid = is_journal(file, &header, journal_size);
    if (!header_valid && !journal_valid) {
        return false;
    }
    *status = header_valid && journal_valid && journal_size == rest ? SAVE_VALID : SAVE_DAMAGED;

    uint8_t *journal = &file->bytes[SAVE_MAX_BYTES - MAX_JOURNAL_BYTES]; // out of the way
    bytes_move(journal, &file->bytes[sizeof header], journal_valid ? journal_size : 0);
    save_file_start(file, PROFILE_FORMAT);
    if (header_valid) {
        const SavedOptions options = {.options_off = header.options_off, .lessons = header.lessons};
        const SavedRecords records = {.records = header.records};
        save_file_write(file, SECTION_OPTIONS, 0, &options, sizeof options);
        save_file_write(file, SECTION_RECORDS, 0, &records, sizeof records);
    }
    if (journal_valid) {
        save_file_write(file, SECTION_JOURNAL, 0, journal, journal_size);
    }
    return true;
}
