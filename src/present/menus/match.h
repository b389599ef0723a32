// The menus' pictures of a Versus match.
#pragma once

#include "game/app/menus/phrases.h"
#include "present/scene.h"

// Adds the value of one of its settings.
void match_add_setting(Line *line, const App *app, Phrase row);

// Each fighter and the rounds that their side has won, centred on x. Returns the y below.
int match_draw_standings(Canvas *canvas, const Scene *scene, int x, int y);

// The screen after a match.
void match_draw_result(Canvas *canvas, const Scene *scene);
