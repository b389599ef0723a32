// What becomes of a room's choices: the options that are left out, and the room with one of each.
#include "tools/rooms/design.h"
#include "tools/rooms/legend.h"

int design_count_mixes(const Design *design, uint64_t choices) {
    int mixes = 1;
    for (int i = 0; i < design->choice_count && mixes <= MOST_MIXES_ENUMERATED; i++) {
        mixes *= choices >> i & 1 ? design->choices[i].option_count : 1;
    }
    return mixes;
}

bool design_next_mix(const Design *design, uint64_t choices, int options[DESIGN_MAX_CHOICES]) {
    for (int i = 0; i < design->choice_count; i++) {
        if (!(choices >> i & 1)) {
            continue;
        }
        if (++options[i] < design->choices[i].option_count) {
            return true;
        }
        options[i] = 0;
    }
    return false;
}

int choice_count_kept(const Choice *choice) {
    int count = 0;
    for (int option = 0; option < choice->option_count; option++) {
        count += !choice->left_out[option];
    }
    return count;
}

int choice_kept_option(const Choice *choice, int place) {
    int option = 0;
    while (choice->left_out[option] || place-- > 0) {
        option++;
    }
    return option;
}

bool design_may_leave_out(const Design *design) {
    bool may = false;
    for (int i = 0; i < design->choice_count; i++) {
        may |= design->choices[i].least_kept < design->choices[i].option_count;
    }
    return may;
}

bool design_has_left_out(const Design *design, const int *options) {
    bool has = false;
    for (int i = 0; i < design->choice_count; i++) {
        has |= design->choices[i].left_out[options[i]];
    }
    return has;
}

bool design_leave_out(Design *design, const int *options) {
    for (int i = 0; i < design->choice_count; i++) {
        Choice *choice = &design->choices[i];
        if (options[i] > 0 && choice_count_kept(choice) > choice->least_kept) {
            choice->left_out[options[i]] = true;
            return true;
        }
    }
    return false;
}

static void mirror_left_out(const Choice *socket, Choice *mirror) {
    for (int option = 0; option < socket->option_count; option++) {
        g_autoptr(Sheet) flipped =
            socket->left_out[option] ? sheet_mirrored(socket->blocks->pdata[option]) : NULL;
        for (int i = 0; flipped && i < mirror->option_count; i++) {
            mirror->left_out[i] |= sheet_same_marks(flipped, mirror->blocks->pdata[i]);
        }
    }
}

void design_copy_left_out(const Design *design, Design *copy, bool mirrored) {
    for (int i = 0; i < design->choice_count; i++) {
        const Choice *choice = &design->choices[i];
        if (!mirrored) {
            memcpy(copy->choices[i].left_out, choice->left_out, sizeof choice->left_out);
            continue;
        }
        const Sheet *block = choice->blocks ? choice->blocks->pdata[0] : NULL;
        for (int j = 0; block && j < copy->choice_count; j++) {
            Choice *other = &copy->choices[j];
            if (other->y == choice->y && other->x == design->width - choice->x - block->width) {
                mirror_left_out(choice, other);
            }
        }
    }
}

Sheet *design_variant(const Design *design, const int options[DESIGN_MAX_CHOICES]) {
    Sheet *sheet = sheet_copy(design->sheet);
    for (int i = 0; i < design->choice_count; i++) {
        const Choice *choice = &design->choices[i];
        for (guint j = 0; j < choice->places->len; j++) {
            const int place = g_array_index(choice->places, int, j);
            sheet->marks[place / design->width][place % design->width] =
                legend_character(choice_tile(choice, options[i], j));
        }
    }
    return sheet;
}
