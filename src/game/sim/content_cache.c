#include "game/sim/content_cache.h"

#include "game/sim/feature.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/kind.h"

HookList feature_hooks;

// A native program has no init(), so there this runs before main().
#ifndef __wasm__
__attribute__((constructor))
#endif
void content_cache_load(void) {
    kinds_load();
    worn_load();
    hook_list_load(&feature_hooks, feature_rows, feature_order, feature_count,
                   sizeof(FeatureDef) / sizeof(AnyHook *));
}
