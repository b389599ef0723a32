// Definitions are in the ROM. What the rules ask of them on every tick is copied to memory.
#pragma once

// Call it once, in init(). The copies never change afterwards.
void content_cache_load(void);
