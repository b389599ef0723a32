// To add a thing: name it in ThingKind, give it a row here, and draw its frames.
#include "sim/thing_kinds.h"

#define SIZE(width, height) .half_width_px = (width) / 2, .height_px = (height)

// Whatever is carried must be no bigger than a player, so that it fits where it is let go.
#define LOOSE (TRAIT_CARRIED | TRAIT_MISSILE)

const ThingDef thing_defs[THING_KIND_COUNT] = {
    [THING_GRUB] = {SIZE(12, 9), .think = grub_think, .health = 1, .damage = 1,
                    .traits = TRAIT_CREATURE, .epitaph = "NIBBLED BY A GLOW GRUB"},
    [THING_MOTH] = {SIZE(10, 10), .think = moth_think, .health = 1, .damage = 1,
                    .traits = TRAIT_CREATURE | TRAIT_FLIES, .epitaph = "SMOTHERED BY A SOOT MOTH"},
    [THING_HOPPER] = {SIZE(12, 10), .think = hopper_think, .health = 2, .damage = 1,
                      .traits = TRAIT_CREATURE, .epitaph = "KICKED BY A HOPPER"},

    [THING_ROCK] = {SIZE(8, 8), .damage = 1, .worth = 10, .traits = LOOSE,
                    .epitaph = "STRUCK BY A STONE"},
    [THING_POT] = {SIZE(10, 12), .health = 1, .damage = 1, .worth = 100,
                   .traits = LOOSE | TRAIT_FRAGILE, .epitaph = "CROWNED WITH A POT"},
    [THING_CRATE] = {SIZE(10, 14), .health = 1, .damage = 1, .worth = 3000, .traits = LOOSE,
                     .epitaph = "FLATTENED BY A CRATE"},
    [THING_IDOL] = {SIZE(10, 14), .damage = 1, .gold = 5000, .traits = LOOSE,
                    .epitaph = "STRUCK BY AN IDOL"},

    [THING_NUGGET] = {SIZE(8, 6), .gold = 100, .traits = TRAIT_COLLECTED},
    [THING_GOLD] = {SIZE(10, 8), .gold = 500, .traits = TRAIT_COLLECTED},
    [THING_GEM_SMALL] = {SIZE(8, 8), .gold = 800, .traits = TRAIT_COLLECTED},
    [THING_GEM_MEDIUM] = {SIZE(8, 8), .gold = 1200, .traits = TRAIT_COLLECTED},
    [THING_GEM_LARGE] = {SIZE(8, 8), .gold = 2000, .traits = TRAIT_COLLECTED},
    [THING_BOMB_BAG] = {SIZE(10, 10), .worth = 3000, .traits = TRAIT_COLLECTED},
    [THING_ROPE_COIL] = {SIZE(10, 10), .worth = 3000, .traits = TRAIT_COLLECTED},
    [THING_HEART] = {SIZE(10, 10), .worth = 4000, .traits = TRAIT_COLLECTED},
    [THING_KEY_1] = {SIZE(14, 14), .worth = UINT16_MAX, .traits = TRAIT_COLLECTED | TRAIT_FIXED},
    [THING_KEY_2] = {SIZE(14, 14), .worth = UINT16_MAX, .traits = TRAIT_COLLECTED | TRAIT_FIXED},
    [THING_SWITCH] = {SIZE(14, 14), .worth = UINT16_MAX, .traits = TRAIT_COLLECTED | TRAIT_FIXED},

    [THING_BOMB] = {SIZE(8, 8), .think = bomb_think, .worth = 6000, .traits = TRAIT_CARRIED},
    [THING_ROPE] = {SIZE(4, 4), .think = rope_think, .worth = 10000, .traits = TRAIT_FIXED},

    [THING_DART] = {SIZE(10, 3), .health = 1, .damage = 2,
                    .traits = TRAIT_FLIES | TRAIT_MISSILE | TRAIT_FRAGILE | TRAIT_FLEETING,
                    .epitaph = "SHOT BY A DART TRAP"},
    [THING_DART_TRAP] = {SIZE(10, 3), .think = dart_trap_think, .traits = TRAIT_FIXED},
    [THING_BOULDER] = {SIZE(28, 28), .think = boulder_think, .damage = 10, .worth = 50,
                       .traits = TRAIT_FIXED, .epitaph = "ROLLED FLAT BY A BOULDER"},
    [THING_CRUMBLE] = {SIZE(2, 2), .think = crumble_think, .traits = TRAIT_FIXED},
};

const char *cause_text(int cause) {
    static const char *const texts[CAUSE_THING] = {
        [CAUSE_NONE] = "",
        [CAUSE_FALL] = "FELL TOO FAR",
        [CAUSE_SPIKES] = "FELL ON SPIKES",
        [CAUSE_LAVA] = "SANK IN LAVA",
        [CAUSE_CRUSHED] = "CAUGHT IN A CRUSHER",
        [CAUSE_BLAST] = "BLOWN UP",
        [CAUSE_WHIP] = "WHIPPED",
        [CAUSE_STOMP] = "STOMPED ON",
        [CAUSE_GAVE_UP] = "GAVE UP",
    };
    return cause < CAUSE_THING ? texts[cause] : thing_defs[cause - CAUSE_THING].epitaph;
}
