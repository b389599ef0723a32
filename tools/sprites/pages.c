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
    const int height = b->height - a->height;
    const int length = b->width * b->frames - a->width * a->frames;
    return layer ? layer : height ? height : length ? length : strcmp(a->name, b->name);
}

static int first_free_row(const Page *page, int x, int width) {
    int row = 0;
    for (int column = x; column < x + width; column++) {
        row = MAX(row, page->skyline[column]);
    }
    return row;
}

// Puts the sheet as high on the page as it will go. False if there is no room.
static bool place(Page *page, Sheet *sheet, int max_width) {
    const int width = block_width(sheet);
    const int height = block_height(sheet);
    sheet->y = PAGE_MAX_HEIGHT;
    for (int x = 0; x + width <= max_width; x++) {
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

// The fewest rows that fit the width, and then the fewest columns that make them.
static int columns_within(const Sheet *sheet, int max_width) {
    const int most = CLAMP(max_width / sheet->width, 1, sheet->frames);
    const int rows = (sheet->frames + most - 1) / most;
    return (sheet->frames + rows - 1) / rows;
}

// Puts one layer's sheets on new pages. Returns the first that fits none, or NULL.
static Sheet *place_layer(GArray *pages, Sheet **sheets, int count, int max_width) {
    const int first_page = (int)pages->len;
    for (int i = 0; i < count; i++) {
        Sheet *sheet = sheets[i];
        sheet->columns = columns_within(sheet, max_width);
        for (sheet->page = first_page;; sheet->page++) {
            const bool fresh = sheet->page == (int)pages->len;
            if (fresh) {
                const Page page = {.layer = sheet->layer};
                g_array_append_val(pages, page);
            }
            if (place(&g_array_index(pages, Page, sheet->page), sheet, max_width)) {
                break;
            }
            if (fresh) {
                return sheet;
            }
        }
    }
    return NULL;
}

// Where a page starts among the texels of all pages; past the last, their total.
static int page_offset_bytes(const GArray *pages, int index) {
    int bytes = 0;
    for (int i = 0; i < index; i++) {
        bytes += page_bytes(&g_array_index(pages, Page, i));
    }
    return bytes;
}

// Tries every width, for the one that takes the fewest pages and then the fewest bytes.
static int best_width(Sheet **sheets, int count) {
    int best = PAGE_MAX_WIDTH;
    int least = G_MAXINT;
    for (int width = PAGE_MAX_WIDTH; width >= PAGE_MAX_WIDTH / 4; width -= 2) {
        g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
        const bool fits = !place_layer(pages, sheets, count, width);
        const int cost =
            (int)pages->len * SCRATCH_BYTES + page_offset_bytes(pages, (int)pages->len);
        if (fits && cost < least) {
            least = cost;
            best = width;
        }
    }
    return best;
}

GArray *pages_pack(GPtrArray *sheets, GError **error) {
    g_ptr_array_sort(sheets, by_layer_then_tallest);
    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
    Sheet **const end = (Sheet **)sheets->pdata + sheets->len;
    for (Sheet **layer = (Sheet **)sheets->pdata; layer < end;) {
        int count = 1;
        while (layer + count < end && strcmp(layer[count]->layer, layer[0]->layer) == 0) {
            count++;
        }
        const Sheet *misfit = place_layer(pages, layer, count, best_width(layer, count));
        if (misfit) {
            g_set_error(error, SPRITES_ERROR, 0,
                        "%s: its frames take %dx%d pixels, but a page holds %d; split it",
                        misfit->path, block_width(misfit), block_height(misfit), PAGE_MAX_TEXELS);
            return NULL;
        }
        if (pages->len > PAGES_MAX_COUNT ||
            page_offset_bytes(pages, (int)pages->len) > PAGES_MAX_BYTES) {
            g_set_error(error, SPRITES_ERROR, 0, "%s: takes the textures past %d MiB or %d pages",
                        layer[0]->layer, PAGES_MAX_BYTES >> 20, PAGES_MAX_COUNT);
            return NULL;
        }
        layer += count;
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
