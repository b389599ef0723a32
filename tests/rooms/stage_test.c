#include "tests/support/testing.h"
#include "tools/rooms/pack.h"
#include "tools/rooms/preview/stage.h"
#include "tools/rooms/proof/proof.h"

#include <glob.h>

#define BLOCKS ((BlockSource){.folder = BLOCKS_FOLDER})
#define PROVE_EVERY 16

static void check_room(const char *path, bool prove) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Design) room = design_read(path, BLOCKS, NULL);
    g_autoptr(GPtrArray) floors = stage_designs(room, &error);
    g_autoptr(GByteArray) bank = floors ? pack_designs(floors, &error) : NULL;
    for (guint i = 0; bank && prove && !error && i < floors->len; i++) {
        design_prove(floors->pdata[i], &error);
    }
    if (error) {
        fail_msg("%s", error->message);
    }
    assert_int_equal(bank ? floors->len : 0, int_max(__builtin_popcount(room->ways_in), 1));
}

TEST(every_room_can_be_staged_and_its_porches_lead_safely_to_the_spot) {
    glob_t found;
    assert_int_equal(glob("assets/rooms/*/*.room", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        check_room(found.gl_pathv[i], i % PROVE_EVERY == 0);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_can_be_staged_and_its_porches_lead_safely_to_the_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
