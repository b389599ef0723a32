#include "tools/rooms/proof_list.h"

#include "tools/rooms/fingerprint.h"

#define KEY "left_out"

// An option is listed as its choice's number times CHOICE_MAX_OPTIONS, plus its own.
void proof_list_add(GKeyFile *list, const Design *proven) {
    int numbers[DESIGN_MAX_CHOICES * CHOICE_MAX_OPTIONS];
    gsize count = 0;
    for (int i = 0; i < proven->choice_count * CHOICE_MAX_OPTIONS; i++) {
        if (proven->choices[i / CHOICE_MAX_OPTIONS].left_out[i % CHOICE_MAX_OPTIONS]) {
            numbers[count++] = i;
        }
    }
    g_autofree char *group = design_tiles_fingerprint(proven);
    g_key_file_set_integer_list(list, group, KEY, numbers, count);
}

bool proof_list_apply(GKeyFile *list, Design *design) {
    g_autofree char *group = design_tiles_fingerprint(design);
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(list, group, KEY, &count, NULL);
    for (gsize i = 0; i < count; i++) {
        const int choice = numbers[i] / CHOICE_MAX_OPTIONS;
        if (numbers[i] <= 0 || choice >= design->choice_count) {
            return false;
        }
        design->choices[choice].left_out[numbers[i] % CHOICE_MAX_OPTIONS] = true;
    }
    return g_key_file_has_group(list, group);
}
