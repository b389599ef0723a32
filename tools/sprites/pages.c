#include "tools/sprites/pages.h"

#include <string.h>

#include "ffi/rom.h"

#define PAGE_MAX_TEXELS (SCRATCH_BYTES / (int)sizeof(Texel))
#define PAGE_MAX_HEIGHT 256 // the cart keeps positions in bytes

int page_bytes(const Page *page) {
    return page->width * page->height * (int)sizeof(Texel);
}

static int block_width(const Sheet *sheet) {
    return sheet->columns * sheet->width;
}

static int block_height(const Sheet *sheet) {
    return (sheet->frames + sheet->columns - 1) / sheet->columns * sheet->height;
}

static int by_layer_then_tallest(gconstpointer left, gconstpointer right) {
    const Sheet *a = *(Sheet *const *)left;
    const Sheet *b = *(Sheet *const *)right;
    const int layer = strcmp(a->layer, b->layer);
    const int height = block_height(b) - block_height(a);
    return layer ? layer : height ? height : strcmp(a->name, b->name);
}

static int first_free_row(const Page *page, int x, int width) {
    int row = 0;
    for (int column = x; column < x + width; column++) {
        row = MAX(row, page->skyline[column]);
    }
    return row;
}

// Puts the sheet as high on the page as it will go. False if there is no room.
static bool place(Page *page, Sheet *sheet) {
    const int width = block_width(sheet);
    const int height = block_height(sheet);
    sheet->y = PAGE_MAX_HEIGHT;
    for (int x = 0; x + width <= PAGE_MAX_WIDTH; x++) {
        const int y = first_free_row(page, x, width);
        const int texels = MAX(page->width, x + width) * MAX(page->height, y + height);
        if (y < sheet->y && texels <= PAGE_MAX_TEXELS) {
            sheet->x = x;
            sheet->y = y;
        }
    }
    if (sheet->y + height > PAGE_MAX_HEIGHT) {
        return false;
    }
    for (int column = sheet->x; column < sheet->x + width; column++) {
        page->skyline[column] = sheet->y + height;
    }
    page->width = MAX(page->width, sheet->x + width);
    page->height = MAX(page->height, sheet->y + height);
    return true;
}

static bool place_in_layer(GArray *pages, Sheet *sheet) {
    for (sheet->page = 0; sheet->page < (int)pages->len; sheet->page++) {
        Page *page = &g_array_index(pages, Page, sheet->page);
        if (strcmp(page->layer, sheet->layer) == 0 && place(page, sheet)) {
            return true;
        }
    }
    Page page = {.layer = sheet->layer};
    const bool fits = place(&page, sheet);
    g_array_append_val(pages, page);
    return fits;
}

// Where a page starts among the texels of all pages; past the last, their total.
static int page_offset_bytes(const GArray *pages, int index) {
    int bytes = 0;
    for (int i = 0; i < index; i++) {
        bytes += page_bytes(&g_array_index(pages, Page, i));
    }
    return bytes;
}

GArray *pages_pack(GPtrArray *sheets, GError **error) {
    for (guint i = 0; i < sheets->len; i++) {
        Sheet *sheet = sheets->pdata[i];
        sheet->columns = MIN(sheet->frames, PAGE_MAX_WIDTH / sheet->width);
    }
    g_ptr_array_sort(sheets, by_layer_then_tallest);

    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
    for (guint i = 0; i < sheets->len; i++) {
        Sheet *sheet = sheets->pdata[i];
        if (!place_in_layer(pages, sheet)) {
            g_set_error(error, SPRITES_ERROR, 0,
                        "%s: its frames take %dx%d pixels, but a page holds %d; split it",
                        sheet->path, block_width(sheet), block_height(sheet), PAGE_MAX_TEXELS);
            return NULL;
        }
        if (pages->len > PAGES_MAX_COUNT ||
            page_offset_bytes(pages, (int)pages->len) > PAGES_MAX_BYTES) {
            g_set_error(error, SPRITES_ERROR, 0, "%s: takes the textures past %d MiB or %d pages",
                        sheet->path, PAGES_MAX_BYTES >> 20, PAGES_MAX_COUNT);
            return NULL;
        }
    }
    return g_steal_pointer(&pages);
}

static void paint_sheet(Texel *page, int page_width, const Sheet *sheet) {
    for (int frame = 0; frame < sheet->frames; frame++) {
        const int x = sheet->x + frame % sheet->columns * sheet->width;
        const int y = sheet->y + frame / sheet->columns * sheet->height;
        for (int row = 0; row < sheet->height; row++) {
            const int from = (row * sheet->frames + frame) * sheet->width;
            const int to = (y + row) * page_width + x;
            memcpy(&page[to], &sheet->texels[from], (size_t)sheet->width * sizeof(Texel));
        }
    }
}

GBytes *pages_paint(const GArray *pages, const GPtrArray *sheets) {
    const gsize size = (gsize)page_offset_bytes(pages, (int)pages->len);
    Texel *texels = g_malloc0(size);
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        const int start = page_offset_bytes(pages, sheet->page) / (int)sizeof(Texel);
        paint_sheet(&texels[start], g_array_index(pages, Page, sheet->page).width, sheet);
    }
    return g_bytes_new_take(texels, size);
}
