#include "app/local.h"

#include "ffi/zx.h"

unsigned local_options_off(const App *app) {
    unsigned off = 0;
    for (int i = 0; i < app->player_count; i++) {
        off |= zx_local_player_mask() >> i & 1 ? options_off_after(app->options[i], 0) : 0;
    }
    return off;
}
