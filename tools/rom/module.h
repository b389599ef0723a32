// A wasm file as a list of sections, and the numbers that those are written in. Only the few
// sections that the ROM changes are ever looked into.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SECTION_IMPORT = 2,
    SECTION_MEMORY = 5,
    SECTION_EXPORT = 7,
    SECTION_CODE = 10,
    SECTION_DATA = 11,
    SECTION_DATA_COUNT = 12,
} SectionId;

// Reading past the end gives zeros, and sets `damaged`.
typedef struct {
    const guint8 *at, *end;
    bool damaged;
} Reader;

// A whole number in LEB128. One that is signed must not be negative.
guint32 reader_number(Reader *reader);
// A length, and then that many bytes.
Reader reader_block(Reader *reader);

void write_number(GByteArray *bytes, guint32 number);
void write_block(GByteArray *bytes, const void *block, gsize size);
// Copies all that is left to read.
void write_rest(GByteArray *bytes, Reader reader);

typedef GPtrArray Module;

// NULL if the bytes are not a wasm file.
Module *module_parse(const guint8 *bytes, gsize size);
GByteArray *module_bytes(const Module *module);

// A missing section reads as damaged.
Reader module_section(const Module *module, SectionId id);

// Takes ownership of `contents`. A new section goes just before the code, or if it is the data,
// just after.
void module_set_section(Module *module, SectionId id, GByteArray *contents);
