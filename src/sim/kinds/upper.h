// The behaviours that upper.def names.
#pragma once

#include "sim/thing_kinds.h"

// The `phase` of the two that have a round of their own.
typedef enum { MOTH_RESTING, MOTH_WAKING, MOTH_FLYING } MothPhase;
typedef enum { HOPPER_SITTING, HOPPER_CROUCHING, HOPPER_LEAPING } HopperPhase;

Think grub_think, moth_think, hopper_think;
Think plumb_spider_think, ram_beetle_think, quillback_think, tithe_rat_think;
Think puffcap_think, door_crab_think, mortar_toad_think, gutter_snail_think;
Think arcfin_think, coil_eel_think, eel_spark_think;
Think hoarback_think, ice_ridge_think, slush_think, dollop_think;
Think drift_shrew_think, bellows_bat_think;

extern const Reactions quillback_reactions, tithe_rat_reactions;
extern const Reactions puffcap_reactions, door_crab_reactions;
extern const Reactions hoarback_reactions, slush_reactions, drift_shrew_reactions,
    cold_gust_reactions;
