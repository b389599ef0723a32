#include "game/sim/player/character.h"

#include "game/sim/player/worn.h"

#define FETCH_PART(Type, part, place)                                                              \
    Type part;                                                                                     \
    content_fetch(character_row(place), offsetof(CharacterDef, part), &(part), sizeof(part));      \
    return part

Kit character_kit(int place) {
    FETCH_PART(Kit, kit, place);
}

uint16_t character_sprite(int place) {
    FETCH_PART(uint16_t, sprite, place);
}

Strings character_text(int place) {
    FETCH_PART(Strings, text, place);
}

void character_equip(Player *player, int place) {
    const Kit kit = character_kit(place);
    player->health = kit.health;
    player->bombs = kit.bombs;
    player->ropes = kit.ropes;
    player->brought = kit.held;
    for (int i = 0; i < KIT_MAX_WORN; i++) {
        player->worn.gear |= worn_bit(kit.worn[i]);
    }
}
