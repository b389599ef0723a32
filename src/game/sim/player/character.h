// Who a player can be: a look, and a kit to start with. The player's text calls them explorers.
//
//     DEFINE_CHARACTER(SCOUT) = {
//         .text = {.name = "THE SCOUT", .entry = "KNOWS THE WAY."},
//         .kit = {.health = 4, .bombs = 2, .ropes = 6, .worn = {THING_NEEDLE}},
//         .sprite = SPRITE_EXPLORER2,
//     };
//
// A character goes by its place in src/content/order.txt. The first has the standard kit.
#pragma once

#include "game/content_rows.h"
#include "game/sim/player/player.h"
#include "game/sim/strings.h"

#define MAX_CHARACTERS 8 // as many as the records page has room for
#define KIT_MAX_WORN 2

typedef struct {
    ThingKind worn[KIT_MAX_WORN], held; // any may be left out
    uint8_t health, bombs, ropes;
    uint8_t unused;
} Kit;

typedef struct {
    Kit kit;
    uint16_t sprite; // its frames are listed in present/actors/explorers.h
    Strings text;
} CharacterDef;

#define DEFINE_CHARACTER(name) ROM_DATA const CharacterDef character_def_##name

// See game/content_rows.h.
extern const int character_count;
extern const ContentRow character_rows[];
extern const uint16_t character_order[];

static inline const ContentRow *character_row(int place) {
    return &character_rows[content_at(character_order, place)];
}

Kit character_kit(int place);
uint16_t character_sprite(int place);
Strings character_text(int place);

// Gives a new player a kit.
void character_equip(Player *player, int place);
