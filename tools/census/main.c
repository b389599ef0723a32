// Counts the game's content from its tables. Shots, treasure and supplies are not counted, nor is
// anything that only another thing brings, such as a boulder, a shade or a dollop of slush.
#include "game/chapter.h"
#include "game/sim/things/kind.h"

#include <stdio.h>

static bool is_boss(ThingKind kind) {
    for (Chapter chapter = 0; chapter < (Chapter)chapter_count; chapter++) {
        if (chapter_spawns(chapter).boss == kind) {
            return true;
        }
    }
    return false;
}

int main(void) {
    int creatures = 0;
    int items = 0;
    int traps = 0;
    int bosses = 0;
    for (int i = 1; i < kind_count; i++) {
        const ThingKind kind = (ThingKind)i;
        const unsigned where = kind_spawns(kind).where & ~(unsigned)SPAWN_IN_STRESS;
        const unsigned traits = kind_traits(kind);
        if (is_boss(kind)) {
            bosses++;
        } else if (where & SPAWN_AS_GEAR) {
            items++;
        } else if ((where || kind_spawns(kind).chapters) && (traits & TRAIT_HOSTILE)) {
            *(traits & TRAIT_LIVING ? &creatures : &traps) += 1;
        }
    }
    printf("chapters=%d creatures=%d items=%d traps=%d bosses=%d\n", chapter_count, creatures,
           items, traps, bosses);
    return 0;
}
