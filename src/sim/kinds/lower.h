// The behaviours that lower.def names.
#pragma once

#include "sim/thing_kinds.h"

Think mourner_think, knucklejack_think, bone_heap_think, potluck_think;
Think knell_think, shade_think, tomb_burr_think;
Think cinder_newt_think, newt_ember_think, thurible_think, sun_eye_think;
Think mirror_dancer_think, usher_think;
Think boiler_think, lode_crane_think, riveter_think, flywheel_think, tamper_think;

extern const Reactions mourner_reactions, knucklejack_reactions, potluck_reactions;
extern const Reactions sun_bolt_reactions, usher_reactions;
extern const Reactions boiler_reactions, riveter_reactions;
