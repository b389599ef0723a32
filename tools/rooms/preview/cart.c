// Turns the game into the cart of `make room`. The linker's --wrap sends three calls here, so the
// game itself knows nothing of it: every floor is the one room in the bank, and there is no title.
// For `make try`, TRIED_KIND is the one thing that the room's slots hold.
#include "content.h"
#include "content/define.h"
#include "ffi/rom.h"
#include "game/app/menus/menu.h"
#include "game/chapter.h"
#include "game/gen/room_format.h"
#include "game/sim/things/kind.h"

#ifndef TRIED_KIND
#define TRIED_KIND THING_NONE
#endif
static const ThingKind tried = TRIED_KIND;

FloorSpec preview_floor_spec(FloorId floor) __asm__("__wrap_floor_spec");
void preview_app_start(App *app, int player_count) __asm__("__wrap_app_start");
void game_app_start(App *app, int player_count) __asm__("__real_app_start");

ThingKind preview_kind_in_slot(const Game *game, Tile slot, int x,
                               int y) __asm__("__wrap_spawn_kind_in_slot");
ThingKind game_kind_in_slot(const Game *game, Tile slot, int x,
                            int y) __asm__("__real_spawn_kind_in_slot");

static bool is_stocked(Chapter chapter, Role role) {
    uint32_t bounds[2];
    const uint32_t shelf = (uint32_t)shelf_number(chapter, role, true);
    rom_read(ROM_ROOMS, shelf * sizeof bounds[0], bounds, sizeof bounds);
    return bounds[1] > bounds[0];
}

// Each floor takes the next of the room's chapters in which the kind is at home.
FloorSpec preview_floor_spec(FloorId floor) {
    const unsigned homes = kind_spawns(tried).chapters & ~IN(ABYSS);
    for (int place = 0;; place = (place + 1) % chapter_count) {
        const Chapter chapter = (Chapter)content_at(chapter_order, place);
        for (Role role = ROLE_TUTORIAL; role < ROLE_COUNT; role++) {
            if (is_stocked(chapter, role) && (!homes || homes >> chapter & 1) &&
                --floor.number <= 0) {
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

static TileKind slot_for(ThingKind kind) {
    const unsigned where = kind_spawns(kind).where;
    if (where & SPAWN_UNDER_ROOF) {
        return TILE_SLOT_FLYER;
    }
    if (where & SPAWN_ON_WALL) {
        return TILE_SLOT_DART_LEFT;
    }
    return (where & SPAWN_IN_WATER) && !(where & SPAWN_ON_GROUND) ? TILE_SLOT_TREASURE
                                                                  : TILE_SLOT_WALKER;
}

// The pots and the crate by the entrance stay, to throw.
ThingKind preview_kind_in_slot(const Game *game, Tile slot, int x, int y) {
    if (tried == THING_NONE || tile_kind(slot) == TILE_SLOT_LOOSE ||
        tile_kind(slot) == TILE_SLOT_CHEST) {
        return game_kind_in_slot(game, slot, x, y);
    }
    return tile_kind(slot) == slot_for(tried) ? tried : THING_NONE;
}
