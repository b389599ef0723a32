#include "tools/rom/module.h"

#include <string.h>

static const guint8 header[] = {0, 'a', 's', 'm', 1, 0, 0, 0};

typedef struct {
    guint8 id;
    GByteArray *contents;
} Section;

guint32 reader_number(Reader *reader) {
    guint32 number = 0;
    for (int shift = 0; shift < 32 && reader->at < reader->end; shift += 7) {
        number |= (guint32)(*reader->at & 0x7F) << shift;
        if (*reader->at++ < 0x80) {
            return number;
        }
    }
    reader->damaged = true;
    return 0;
}

Reader reader_block(Reader *reader) {
    const guint32 size = reader_number(reader);
    reader->damaged |= size > reader->end - reader->at;
    const guint8 *start = reader->at;
    reader->at = reader->damaged ? reader->end : start + size;
    return (Reader){start, reader->at, reader->damaged};
}

void write_number(GByteArray *bytes, guint32 number) {
    do {
        const guint8 byte = (guint8)((number & 0x7F) | (number > 0x7F ? 0x80 : 0));
        g_byte_array_append(bytes, &byte, 1);
        number >>= 7;
    } while (number > 0);
}

void write_block(GByteArray *bytes, const void *block, gsize size) {
    write_number(bytes, (guint32)size);
    g_byte_array_append(bytes, block, (guint)size);
}

void write_rest(GByteArray *bytes, Reader reader) {
    g_byte_array_append(bytes, reader.at, (guint)(reader.end - reader.at));
}

static void free_section(void *section) {
    g_byte_array_unref(((Section *)section)->contents);
    g_free(section);
}

static Section *new_section(guint32 id, GByteArray *contents) {
    return g_memdup2(&(Section){(guint8)id, contents}, sizeof(Section));
}

Module *module_parse(const guint8 *bytes, gsize size) {
    if (size < sizeof header || memcmp(bytes, header, sizeof header) != 0) {
        return NULL;
    }
    g_autoptr(GPtrArray) module = g_ptr_array_new_with_free_func(free_section);
    Reader reader = {.at = bytes + sizeof header, .end = bytes + size};
    while (reader.at < reader.end) {
        Section *section = new_section(reader_number(&reader), g_byte_array_new());
        write_rest(section->contents, reader_block(&reader));
        g_ptr_array_add(module, section);
    }
    return reader.damaged ? NULL : g_steal_pointer(&module);
}

GByteArray *module_bytes(const Module *module) {
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), header, sizeof header);
    for (guint i = 0; i < module->len; i++) {
        const Section *section = module->pdata[i];
        write_number(bytes, section->id);
        write_block(bytes, section->contents->data, section->contents->len);
    }
    return bytes;
}

// Or the number of sections, if there is none.
static guint index_of(const Module *module, SectionId id) {
    guint index = 0;
    while (index < module->len && ((const Section *)module->pdata[index])->id != id) {
        index++;
    }
    return index;
}

Reader module_section(const Module *module, SectionId id) {
    const guint index = index_of(module, id);
    if (index == module->len) {
        return (Reader){.damaged = true};
    }
    const GByteArray *contents = ((const Section *)module->pdata[index])->contents;
    return (Reader){.at = contents->data, .end = contents->data + contents->len};
}

void module_set_section(Module *module, SectionId id, GByteArray *contents) {
    guint index = index_of(module, id);
    if (index < module->len) {
        g_ptr_array_remove_index(module, index);
    } else {
        index = index_of(module, SECTION_CODE) + (id == SECTION_DATA);
    }
    g_ptr_array_insert(module, (int)MIN(index, module->len), new_section(id, contents));
}
