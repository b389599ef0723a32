// The recap's story of a run: its most famous feats in order, and some counts.
#pragma once

#include "present/scene.h"

// Fills a box from its top, with as many lines as fit.
void story_draw(Canvas *canvas, const App *app, Box box);
