// The tiles that look the same in every chapter, and the lifts and liquids.
#pragma once

#include "view/scene.h"

LayerPainter tiles_paint_scenery;  // what stands against the back wall
LayerPainter tiles_paint_fittings; // what can be touched: blocks, planks, ladders, spikes, lifts
LayerPainter tiles_paint_liquids;
