// Finds a floor that has the recipe's event, and prints what a player earns by standing on it.
#include "tests/support/scene.h"

#include <stdio.h>
#include <string.h>

#define FLOOR 3
#define SEEDS 1000

int main(void) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const Strings text =
            floor_event_text(scene_floor_event_of(seed, floor_id(RUN_CAMPAIGN, FLOOR), false));
        if (strcmp(text.name, "WAGES") == 0) {
            ZERO(scene);
            scene_generate((RunSetup){.seed = seed, .floor = FLOOR, .player_count = 1});
            scene_hold(0, 2 * TICKS_PER_SECOND);
            printf("%u gold after two seconds\n", (unsigned)scene.players[0].gold);
            return 0;
        }
    }
    return 1;
}
