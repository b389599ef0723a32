#include "sim/thing_kinds.h"

#include "sim/kinds/basics.h"
#include "sim/kinds/bosses.h"
#include "sim/kinds/folk.h"
#include "sim/kinds/gear.h"
#include "sim/kinds/hazards.h"
#include "sim/kinds/lower.h"
#include "sim/kinds/upper.h"

// Shorthand for the rows.
#define SIZE(width, height) .half_width_px = (width) / 2, .height_px = (height)
#define CREATURE (TRAIT_LIVING | TRAIT_HOSTILE)
#define LOOSE (TRAIT_CARRIED | TRAIT_MISSILE)
#define SHOT (TRAIT_SHOT | TRAIT_MISSILE | TRAIT_FRAGILE | TRAIT_FLEETING)

const ThingDef thing_defs[THING_KIND_COUNT] = {
#define KIND(name, rules, looks, words) [THING_##name] = {UNWRAP rules},
#include "sim/kinds/all.def"
};

_Static_assert(CAUSE_THING + THING_KIND_COUNT <= UINT8_MAX + 1, "a cause must fit in a byte");
