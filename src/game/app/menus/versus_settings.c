#include "game/app/menus/versus_settings.h"

#include "game/chapter.h"
#include "game/gen/versus/arenas.h"

_Static_assert(MENU_ARENAS - MENU_GOAL + 1 == sizeof(VersusSetup), "a row for each byte");

int versus_settings_value(const App *app, Phrase row) {
    return ((const uint8_t *)&app->versus)[row - MENU_GOAL];
}

static bool allows(const App *app, Phrase row, int value) {
    switch (row) {
    case MENU_GOAL:
        return value < GOAL_COUNT;
    case MENU_SEATS:
        return value >= int_max(2, app->player_count) && value <= MAX_PLAYERS;
    case MENU_TEAMS:
        return value < TEAMS_COUNT;
    case MENU_ROUNDS:
        return value >= 1 && value <= VERSUS_MOST_ROUNDS_TO_WIN;
    case MENU_LEVEL:
        return value < LEVEL_COUNT;
    case MENU_CRATES:
        return value < CRATES_COUNT;
    case MENU_HAZARDS:
        return value <= 1;
    default:
        return value == NO_CHAPTER ||
               (value < chapter_count && versus_arenas_include((Chapter)value));
    }
}

void versus_settings_step(App *app, Phrase row, int by) {
    uint8_t *value = (uint8_t *)&app->versus + (row - MENU_GOAL);
    do {
        *value = (uint8_t)(*value + by);
    } while (!allows(app, row, *value));
}
