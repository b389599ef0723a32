// What the console's inspector (F4) shows, and a replay script's `assert` can read.
#pragma once

#include "game/app/app.h"

// Call it once, in init(), after app_start(). It changes no memory.
void watches_register(App *app);
