// The canvas's promises about colour and order, and the masks that layers draw by.
#include "engine/draw/canvas.h"

#include "engine/rng.h"
#include "present/world/mask.h"
#include "tests/present/screen.h"
#include "tests/support/testing.h"

static Canvas canvas;

static void begin(void) {
    ZERO(screen);
    canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
}

static void fill_twice(Tint tint) {
    canvas.tint = tint;
    canvas_fill(&canvas, (Box){0, 0, 4, 4});
    canvas_fill(&canvas, (Box){4, 0, 8, 4});
}

// A draw that follows no change of colour takes the last colour that was new to the frame.
static void assert_no_colour_is_stale(void) {
    uint32_t newest = 0;
    for (int i = 0; i < screen.quad_count; i++) {
        const uint32_t colour = screen.quads[i].color;
        bool seen = false;
        for (int before = 0; before < i; before++) {
            seen |= screen.quads[before].color == colour;
        }
        newest = seen ? newest : colour;
        assert_true(colour == newest || colour != screen.quads[i - 1].color);
    }
}

TEST(a_tint_keeps_its_colour_and_coverage_however_often_it_returns) {
    for (int pixels = 1; pixels <= DITHER_FULL; pixels++) {
        begin();
        for (int turn = 0; turn < 40; turn++) {
            fill_twice(tint_dithered(TINT_GOLD, pixels));
            fill_twice(tint_dithered(TINT_DANGER, pixels));
        }
        assert_no_colour_is_stale();
        for (int i = 0; i < screen.quad_count; i++) {
            const uint32_t colour = screen.quads[i].color;
            assert_int_equal(colour >> 8, (i / 2 % 2 ? TINT_DANGER : TINT_GOLD) >> 8);
            assert_int_equal((16 * (colour & 255) + 254) / 255, pixels); // the console's dither
        }
    }
}

TEST(white_is_never_confused_with_a_tint_that_is_all_but_white) {
    begin();
    fill_twice(TINT_WHITE - 0x100);
    for (int turn = 0; turn < 200; turn++) {
        fill_twice(TINT_WHITE);
        fill_twice(TINT_GOLD);
    }
    assert_no_colour_is_stale();
}

TEST(passes_draw_everything_once_in_one_batch_for_each_page) {
    const Sprite sprites[] = {SPRITE_FONT, SPRITE_EXPLORER1, SPRITE_FONT, SPRITE_EXPLORER1};
    begin();
    while (canvas_next_pass(&canvas)) {
        for (int i = 0; i < COUNT_OF(sprites); i++) {
            canvas_sprite(&canvas, sprites[i], 1, 0, 0, false);
        }
    }
    assert_int_equal(screen.quad_count, COUNT_OF(sprites));
    assert_int_equal(screen.batches, 2);
    assert_int_equal(canvas.only_page, CANVAS_EVERY_PAGE);
}

TEST(the_boxes_of_a_mask_cover_each_marked_cell_once_and_no_other) {
    Rng rng = {1};
    const Box cells = {-3, 5, MASK_MAX_COLUMNS - 3, 5 + MASK_MAX_ROWS};
    Mask marked = {.cells = cells};
    for (int y = 0; y < MASK_MAX_ROWS; y++) {
        const int x = rng_range(&rng, 0, MASK_MAX_COLUMNS - 7);
        marked.rows[y] = (y > 0 ? marked.rows[y - 1] : 0) ^ (uint64_t)rng_range(&rng, 0, 256) << x;
    }
    Mask left = marked;
    Mask covered = {.cells = cells};
    for (Box box = cells; mask_take_box(&left, &box);) {
        for (int y = box.top; y < box.bottom; y++) {
            for (int x = box.left; x < box.right; x++) {
                assert_false(mask_has(&covered, x, y));
                covered.rows[y - cells.top] |= (uint64_t)1 << (x - cells.left);
            }
        }
    }
    assert_memory_equal(&covered, &marked, sizeof marked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tint_keeps_its_colour_and_coverage_however_often_it_returns),
        cmocka_unit_test(white_is_never_confused_with_a_tint_that_is_all_but_white),
        cmocka_unit_test(passes_draw_everything_once_in_one_batch_for_each_page),
        cmocka_unit_test(the_boxes_of_a_mask_cover_each_marked_cell_once_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
