#include "tools/rooms/pack.h"

#include "tools/rooms/pack_cell.h"

#define ALL_CELL_PORTS 0xFFU

_Static_assert(CHAPTER_COUNT <= MAX_CHAPTERS, "too many for MAX_CHAPTERS");

typedef struct {
    GByteArray *templates;
    BlockRecords records;
    GArray *shelves[SHELF_COUNT]; // TemplateEntry, with offsets from the first template
    unsigned chapters_used, chapters_with_junction;
} Bank;

static bool put_template(Bank *bank, const Design *design, GError **error) {
    GByteArray *bytes = bank->templates;
    const guint start = bytes->len;
    const int cells = design->columns * design->rows;
    uint32_t starts[TEMPLATE_MAX_CELLS + 1] = {0};
    g_byte_array_append(bytes, (const guint8 *)&design->head, sizeof design->head);
    g_byte_array_append(bytes, (const guint8 *)starts, (guint)(cells + 1) * sizeof starts[0]);
    g_byte_array_append(bytes, (const guint8 *)design->signs,
                        design->head.sign_count * sizeof(Sign));
    for (int cell = 0; cell < cells; cell++) {
        starts[cell] = bytes->len - start;
        pack_cell(bytes, &bank->records, design, cell);
        starts[cell + 1] = bytes->len - start;
        if (starts[cell + 1] - starts[cell] > CELL_MAX_BYTES) {
            return sheet_problem(
                error, design->sheet, cell % design->columns * CELL_WIDTH,
                cell / design->columns * CELL_HEIGHT,
                "this cell, its coins and its lists of blocks take more than %d bytes",
                CELL_MAX_BYTES);
        }
    }
    memcpy(bytes->data + start + sizeof design->head, starts,
           (size_t)(cells + 1) * sizeof starts[0]);
    return true;
}

static bool add_template(Bank *bank, const Design *design, guint number, GError **error) {
    const TemplateEntry entry = {.ways_in = design->ways_in,
                                 .ways_out = design->ways_out,
                                 .offset = bank->templates->len,
                                 .design = (uint16_t)number,
                                 .columns = (uint8_t)design->columns,
                                 .rows = (uint8_t)design->rows};
    const bool several_cells = design->columns * design->rows > 1;
    static const Chapter chapters[CHAPTER_COUNT] = {ALL_CHAPTER_NUMBERS};
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        if (design->chapters >> i & 1) {
            const int shelf = shelf_number(chapters[i], design->role, several_cells);
            g_array_append_val(bank->shelves[shelf], entry);
        }
    }
    bank->chapters_used |= design_is_floor(design) ? 0 : design->chapters;
    if (design->role == ROLE_PLAIN && !several_cells &&
        (design->ways_in & design->ways_out) == ALL_CELL_PORTS) {
        bank->chapters_with_junction |= design->chapters;
    }
    return put_template(bank, design, error);
}

static bool add_design(Bank *bank, const Design *design, guint number, GError **error) {
    if (number == MAX_DESIGNS) {
        return problem(error, design->sheet->path, 0, 0, "more than %d rooms", MAX_DESIGNS);
    }
    if (!add_template(bank, design, number, error)) {
        return false;
    }
    g_autoptr(Sheet) flipped = sheet_mirrored(design->sheet);
    if (design_is_floor(design) || sheet_same_marks(flipped, design->sheet)) {
        return true;
    }
    g_autoptr(Design) mirror =
        design_from_sheet(g_steal_pointer(&flipped), design->block_source, error);
    if (mirror) {
        design_copy_left_out(design, mirror, true);
    }
    return mirror && add_template(bank, mirror, number, error);
}

static GByteArray *join(const Bank *bank) {
    const GByteArray *records = bank->records.bytes;
    uint32_t directory[SHELF_COUNT + 1] = {DIRECTORY_BYTES + records->len};
    for (int i = 0; i < SHELF_COUNT; i++) {
        directory[i + 1] = directory[i] + bank->shelves[i]->len * (uint32_t)sizeof(TemplateEntry);
    }
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)directory, sizeof directory);
    g_byte_array_append(bytes, records->data, records->len);
    for (int i = 0; i < SHELF_COUNT; i++) {
        for (guint j = 0; j < bank->shelves[i]->len; j++) {
            TemplateEntry entry = g_array_index(bank->shelves[i], TemplateEntry, j);
            entry.offset += directory[SHELF_COUNT];
            g_byte_array_append(bytes, (const guint8 *)&entry, sizeof entry);
        }
    }
    return g_byte_array_append(bytes, bank->templates->data, bank->templates->len);
}

GByteArray *pack_designs(const GPtrArray *designs, GError **error) {
    Bank bank = {.templates = g_byte_array_new(), .records = block_records_new()};
    for (int i = 0; i < SHELF_COUNT; i++) {
        bank.shelves[i] = g_array_new(false, false, sizeof(TemplateEntry));
    }
    bool fine = true;
    for (guint i = 0; fine && i < designs->len; i++) {
        fine = add_design(&bank, designs->pdata[i], i, error);
    }
    const unsigned lacking = bank.chapters_used & ~bank.chapters_with_junction;
    if (fine && lacking) {
        fine = problem(error, design_chapter_names[__builtin_ctz(lacking)], 0, 0,
                       "this chapter needs a plain 12x10 room with all eight ports two-way");
    }
    GByteArray *bytes = fine ? join(&bank) : NULL;
    for (int i = 0; i < SHELF_COUNT; i++) {
        g_array_unref(bank.shelves[i]);
    }
    g_byte_array_unref(bank.templates);
    block_records_free(&bank.records);
    return bytes;
}
