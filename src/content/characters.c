// Who the players can be. The first four are the seats' own, so their kits are the easiest to use.
#include "content/define.h"
#include "game/sim/player/character.h"

DEFINE_CHARACTER(MINER) = {
    .text = {.name = "THE MINER", .entry = "A LITTLE OF EVERYTHING."},
    .kit = {.health = 4, .bombs = 4, .ropes = 4},
    .sprite = SPRITE_EXPLORER1,
};

DEFINE_CHARACTER(SCOUT) = {
    .text = {.name = "THE SCOUT", .entry = "KNOWS THE WAY, AND CLIMBS FOR THE REST."},
    .kit = {.health = 4, .bombs = 2, .ropes = 6, .worn = {THING_NEEDLE}},
    .sprite = SPRITE_EXPLORER2,
};

DEFINE_CHARACTER(TINKER) = {
    .text = {.name = "THE TINKER", .entry = "HER BOMBS STICK WHERE SHE THROWS THEM."},
    .kit = {.health = 4, .bombs = 5, .ropes = 1, .worn = {THING_TAR_POT}},
    .sprite = SPRITE_EXPLORER3,
};

DEFINE_CHARACTER(AUTOMATON) = {
    .text = {.name = "THE AUTOMATON", .entry = "DRAWS GOLD, AND DOES NOT BURN."},
    .kit = {.health = 4, .bombs = 2, .ropes = 2, .worn = {THING_LODESTONE, THING_NEWT_SKIN}},
    .sprite = SPRITE_EXPLORER4,
};

DEFINE_CHARACTER(DIVER) = {
    .text = {.name = "THE DIVER", .entry = "STURDY, AND RIDES ON BUBBLES."},
    .kit =
        {.health = 5, .bombs = 1, .ropes = 0, .worn = {THING_FLIPPERS}, .held = THING_BUBBLE_PIPE},
    .sprite = SPRITE_EXPLORER5,
};

DEFINE_CHARACTER(SAPPER) = {
    .text = {.name = "THE SAPPER", .entry = "HAS NEVER SEEN A WALL HE LIKED."},
    .kit = {.health = 3, .bombs = 9, .ropes = 0, .held = THING_PICK},
    .sprite = SPRITE_EXPLORER6,
};

DEFINE_CHARACTER(ACROBAT) = {
    .text = {.name = "THE ACROBAT", .entry = "GOES ANYWHERE. TWO MISTAKES AT MOST."},
    .kit = {.health = 2, .bombs = 2, .ropes = 1, .worn = {THING_CRICKET_BOOTS, THING_HARE_FOOT}},
    .sprite = SPRITE_EXPLORER7,
};

DEFINE_CHARACTER(MONK) = {
    .text = {.name = "THE MONK", .entry = "OWNS NOTHING, AND FALLS WITHOUT A SOUND."},
    .kit = {.health = 4, .bombs = 0, .ropes = 0, .worn = {THING_FELT_SOLES, THING_LIMPET_MITTS}},
    .sprite = SPRITE_EXPLORER8,
};
