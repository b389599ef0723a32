// A save as a list of sections, each with a checksum of its own and a four-letter name that starts
// with a capital. Damage costs only the section that it is in, and a section that this cart does
// not know is kept, so a later version can add one without a new format. docs/saves.md has the
// layout, and save_slots.h loads and writes the bytes.
//
//     #include "engine/netplay/save_file.h"
//
//     bool unlock_level(SaveFile *file, int level) {
//         uint32_t unlocked;
//         save_file_read(file, "LVLS", &unlocked, sizeof unlocked);
//         unlocked |= 1U << level;
//         return save_file_write(file, "LVLS", 0, &unlocked, sizeof unlocked);
//     }
//
// Keep a SaveFile on the stack, and wipe that before the cart returns: peers' saves differ.
#pragma once

#include "engine/config.h"
#include "engine/util.h"

#define SAVE_HEADER_BYTES 6
#define SECTION_HEADER_BYTES 12

// The first bytes of every save: which game wrote it, and in which format.
typedef struct {
    char magic[4];
    uint16_t version;
} SaveFormat;

typedef struct {
    uint32_t size;
    uint8_t bytes[SAVE_MAX_BYTES + 4]; // only a save that is too long reaches the last four
} SaveFile;

typedef enum {
    SAVE_VALID,
    SAVE_DAMAGED, // some of it was lost; the rest can be used, and written back
    SAVE_NEWER,   // it reads as empty, and must never be written over
} SaveStatus;

// Makes a save with no sections.
void save_file_start(SaveFile *file, SaveFormat format);

// Keeps the sections that pass their checks, out of the `size` bytes that were loaded. No bytes at
// all is a valid, empty save.
SaveStatus save_file_check(SaveFile *file, SaveFormat format);

// A section's contents, until the file next changes. One that is missing has size 0.
typedef struct {
    const uint8_t *bytes;
    size_t size;
} SaveSection;
SaveSection save_file_section(const SaveFile *file, const char name[4]);

// Takes `size` bytes from the front of `section`. What it lacks reads as zeros.
void save_section_take(SaveSection *section, void *data, uint32_t size);

// Reads the first `size` bytes of a section, likewise.
void save_file_read(const SaveFile *file, const char name[4], void *data, uint32_t size);

// Puts `size` bytes at `offset` in a section, which is added or lengthened as needed. `offset` is
// at most its present size. If the file has no room, nothing changes and the result is false.
bool save_file_write(SaveFile *file, const char name[4], uint32_t offset, const void *data,
                     uint32_t size);

void save_file_remove(SaveFile *file, const char name[4]);

// 32-bit FNV-1a. Saves depend on it, so it is not the state's hash, which is free to change.
uint32_t save_checksum(const void *data, size_t size);
