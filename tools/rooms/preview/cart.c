// Turns the game into the cart of `make room`. The linker's --wrap sends two calls here, so the
// game itself knows nothing of it: every floor is the one room in the bank, and there is no title.
#include "ffi/rom.h"
#include "game/app/menus/menu.h"
#include "game/chapter.h"
#include "game/gen/room_format.h"

FloorSpec preview_floor_spec(FloorId floor) __asm__("__wrap_floor_spec");
void preview_app_start(App *app, int player_count) __asm__("__wrap_app_start");
void game_app_start(App *app, int player_count) __asm__("__real_app_start");

static bool is_stocked(Chapter chapter, Role role) {
    uint32_t bounds[2];
    const uint32_t shelf = (uint32_t)shelf_number(chapter, role, true);
    rom_read(ROM_ROOMS, shelf * sizeof bounds[0], bounds, sizeof bounds);
    return bounds[1] > bounds[0];
}

// Each floor takes the next of the room's chapters.
FloorSpec preview_floor_spec(FloorId floor) {

    for (int place = 0;; place = (place + 1) % chapter_count) {
        const Chapter chapter = (Chapter)content_at(chapter_order, place);
        for (Role role = ROLE_TUTORIAL; role < ROLE_COUNT; role++) {
            if (is_stocked(chapter, role) && --floor.number <= 0) {
                const int builder = BUILDER_TUTORIAL + (int)(role - ROLE_TUTORIAL);
                return (FloorSpec){.chapter = chapter, .builder = (uint8_t)builder};
            }
        }
    }
}

void preview_app_start(App *app, int player_count) {
    game_app_start(app, player_count);
    menu_show(app, SCREEN_PLAY);
    game_start(&app->game, (RunSetup){.floor = 1, .player_count = app->player_count});
}
