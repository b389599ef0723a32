#include "tools/sprites/pages.h"

#include "ffi/rom.h"
#include "tools/text/cache.h"
#include "tools/text/problem.h"

#include <string.h>

#define PAGE_MAX_TEXELS (SCRATCH_BYTES / (int)sizeof(Texel))
#define TRIALS_PER_SHEET 200
#define ROW_COST 12 // ending a row lower is as bad as wasting this many texels

int page_bytes(const Page *page) {
    return page->width * page->height * (int)sizeof(Texel);
}

static int block_width(const Sheet *sheet) {
    return sheet->columns * sheet->width;
}

static int block_height(const Sheet *sheet) {
    return (sheet->frames + sheet->columns - 1) / sheet->columns * sheet->height;
}

// The pieces of a sheet come together, in order.
static int by_name(gconstpointer left, gconstpointer right) {
    const Sheet *a = *(Sheet *const *)left;
    const Sheet *b = *(Sheet *const *)right;
    const int layer = strcmp(a->layer, b->layer);
    const int name = strcmp(a->name, b->name);
    return layer ? layer : name ? name : a->first_frame - b->first_frame;
}

static int by_layer_then_tallest(gconstpointer left, gconstpointer right) {
    const Sheet *a = *(Sheet *const *)left;
    const Sheet *b = *(Sheet *const *)right;
    const int layer = strcmp(a->layer, b->layer);
    const int height = b->height - a->height;
    const int length = b->width * b->frames - a->width * a->frames;
    return layer ? layer : height ? height : length ? length : by_name(left, right);
}

static int first_free_row(const Page *page, int x, int width) {
    int row = 0;
    for (int column = x; column < x + width; column++) {
        row = MAX(row, page->skyline[column]);
    }
    return row;
}

// The texels that a block at (x, y) would leave empty for good: above it, and in its last row.
static int waste_at(const Page *page, const Sheet *sheet, int x, int y) {
    int waste =
        block_width(sheet) * block_height(sheet) - sheet->frames * sheet->width * sheet->height;
    for (int column = x; column < x + block_width(sheet); column++) {
        waste += y - page->skyline[column];
    }
    return waste;
}

// Chooses the grid and the place that waste least and end highest. False if there is no room.
static bool place(Page *page, Sheet *sheet, int max_width) {
    Sheet trial = *sheet;
    int least = G_MAXINT;
    for (trial.columns = sheet->frames; trial.columns > 0; trial.columns--) {
        for (trial.x = 0; trial.x + block_width(&trial) <= max_width; trial.x++) {
            if (trial.x > 0 && page->skyline[trial.x] == page->skyline[trial.x - 1]) {
                continue;
            }
            trial.y = first_free_row(page, trial.x, block_width(&trial));
            const int bottom = trial.y + block_height(&trial);
            const int texels =
                MAX(page->width, trial.x + block_width(&trial)) * MAX(page->height, bottom);
            const int cost = waste_at(page, &trial, trial.x, trial.y) + bottom * ROW_COST;
            if (cost < least && bottom <= ATLAS_MAX_PAGE_SIDE && texels <= PAGE_MAX_TEXELS) {
                least = cost;
                *sheet = trial;
            }
        }
    }
    if (least == G_MAXINT) {
        return false;
    }
    const int width = block_width(sheet);
    const int height = block_height(sheet);
    for (int column = sheet->x; column < sheet->x + width; column++) {
        page->skyline[column] = sheet->y + height;
    }
    page->width = MAX(page->width, sheet->x + width);
    page->height = MAX(page->height, sheet->y + height);
    return true;
}

// Puts one layer's sheets on new pages. Returns false if one fits none of that width.
static bool place_layer(GArray *pages, Sheet **sheets, int count, int max_width) {
    const int first_page = (int)pages->len;
    for (int i = 0; i < count; i++) {
        Sheet *sheet = sheets[i];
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
                return false;
            }
        }
    }
    return true;
}

static int total_bytes(const GArray *pages) {
    int bytes = 0;
    for (guint i = 0; i < pages->len; i++) {
        bytes += page_bytes(&g_array_index(pages, Page, i));
    }
    return bytes;
}

// Fewer pages are better, and then fewer bytes.
static int layer_cost(Sheet **sheets, int count, int max_width) {
    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
    return place_layer(pages, sheets, count, max_width)
               ? (int)pages->len * SCRATCH_BYTES + total_bytes(pages)
               : G_MAXINT;
}

static void swap_sheets(Sheet **sheets, int i, int j) {
    Sheet *held = sheets[i];
    sheets[i] = sheets[j];
    sheets[j] = held;
}

// Searches for an order of the sheets, and a width, that pack well. Returns the width.
static int search_arrangement(Sheet **sheets, int count) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int best = ATLAS_MAX_PAGE_SIDE;
    int least = layer_cost(sheets, count, best);
    for (int trial = 0; trial < TRIALS_PER_SHEET * count; trial++) {
        const int i = g_rand_int_range(dice, 0, count);
        const int j = g_rand_boolean(dice) ? g_rand_int_range(dice, 0, count) : i;
        const int width =
            i == j ? g_rand_int_range(dice, ATLAS_MAX_PAGE_SIDE / 4, ATLAS_MAX_PAGE_SIDE + 1)
                   : best;
        swap_sheets(sheets, i, j);
        const int cost = layer_cost(sheets, count, width);
        if (cost <= least && cost < G_MAXINT) {
            least = cost;
            best = width;
        } else {
            swap_sheets(sheets, i, j);
        }
    }
    return best;
}

// The same, unless sheets of these sizes were arranged last time.
static int arrange_layer(Sheet **sheets, int count) {
    g_autoptr(GChecksum) key = cache_key_new();
    for (int i = 0; i < count; i++) {
        const int size[] = {sheets[i]->width, sheets[i]->height, sheets[i]->frames};
        cache_key_add(key, size, sizeof size);
    }
    g_autofree Sheet **sorted = g_memdup2(sheets, (gsize)count * sizeof(Sheet *));
    g_autoptr(GBytes) kept = cache_get(key);
    if (kept) {
        const int *places = g_bytes_get_data(kept, NULL); // and then the width
        for (int i = 0; i < count; i++) {
            sheets[i] = sorted[places[i]];
        }
        return places[count];
    }
    g_autofree int *places = g_new0(int, (gsize)count + 1);
    places[count] = search_arrangement(sheets, count);
    for (int i = 0; i < count; i++) {
        while (sorted[places[i]] != sheets[i]) {
            places[i]++;
        }
    }
    cache_put(key, places, ((gsize)count + 1) * sizeof *places);
    return places[count];
}

static int frames_a_page(const Sheet *sheet) {
    int most = 0;
    for (int columns = 1; columns * sheet->width <= ATLAS_MAX_PAGE_SIDE; columns++) {
        const int height = MIN(ATLAS_MAX_PAGE_SIDE, PAGE_MAX_TEXELS / (columns * sheet->width));
        most = MAX(most, height / sheet->height * columns);
    }
    return most;
}

// Puts pieces in the place of each sheet that is too large for one page.
static bool split_sheets(GPtrArray *sheets, GError **error) {
    for (guint i = sheets->len; i-- > 0;) {
        const Sheet *sheet = sheets->pdata[i];
        const int most = frames_a_page(sheet);
        if (most == 0) {
            return problem(error, sheet->path, 0, 0,
                           "a frame is %dx%d, but only %d pixels fit in the cart's memory; name it "
                           "with a smaller size of frame, such as NAME.64x64.png",
                           sheet->width, sheet->height, PAGE_MAX_TEXELS);
        }
        if (sheet->frames > most) {
            for (int first = 0; first < sheet->frames; first += most) {
                g_ptr_array_add(sheets,
                                sheet_piece(sheet, first, MIN(most, sheet->frames - first)));
            }
            g_ptr_array_remove_index(sheets, i);
        }
    }
    return true;
}

GArray *pages_pack(GPtrArray *sheets, GError **error) {
    if (!split_sheets(sheets, error)) {
        return NULL;
    }
    g_ptr_array_sort(sheets, by_layer_then_tallest);
    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
    Sheet **const end = (Sheet **)sheets->pdata + sheets->len;
    for (Sheet **layer = (Sheet **)sheets->pdata; layer < end;) {
        int count = 1;
        while (layer + count < end && strcmp(layer[count]->layer, layer[0]->layer) == 0) {
            count++;
        }
        const bool placed = place_layer(pages, layer, count, arrange_layer(layer, count));
        g_assert(placed);
        layer += count;
    }
    if (total_bytes(pages) > PAGES_MAX_BYTES) {
        problem(error, "sprites", 0, 0,
                "the textures take %d bytes, which is %d more than the 3.5 MiB allowed; "
                "remove or shrink some sheets (a pixel takes 4 bytes)",
                total_bytes(pages), total_bytes(pages) - PAGES_MAX_BYTES);
        return NULL;
    }
    g_ptr_array_sort(sheets, by_name);
    return g_steal_pointer(&pages);
}

static void draw_sheet(Texel *page, int page_width, const Sheet *sheet) {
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

Texel *page_draw(const GArray *pages, int index, const GPtrArray *sheets) {
    const Page *page = &g_array_index(pages, Page, index);
    Texel *texels = g_malloc0((gsize)page_bytes(page));
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (sheet->page == index) {
            draw_sheet(texels, page->width, sheet);
        }
    }
    return texels;
}
