#include "present/hud/gauges.h"

#define HALF_WIDTH_PX 8
#define RAISE_PX 20
#define NEARLY_FULL 192

void gauges_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Game *game = scene->game;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->gauge == 0 || player->status != PLAYER_ALIVE) {
            continue;
        }
        // In a party it goes over their number.
        const int x = fixed_floor(player->mover.body.x);
        const int y = fixed_floor(player->mover.body.y) - RAISE_PX -
                      (game->run.player_count > 1 ? GLYPH_HEIGHT_PX : 0);
        Box bar = {x - HALF_WIDTH_PX, y - 2, x + HALF_WIDTH_PX, y};
        canvas->tint = TINT_INK;
        canvas_fill(canvas, box_grown(bar, 1, 1));
        bar.right = bar.left + 1 + (2 * HALF_WIDTH_PX - 1) * player->gauge / (int)UINT8_MAX;
        canvas->tint = player->gauge >= NEARLY_FULL ? TINT_DANGER : TINT_CREAM;
        canvas_fill(canvas, bar);
    }
}
