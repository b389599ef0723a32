#include "present/hud/exit_signs.h"

#include "game/sim/floor/exits.h"

// The side exit's is higher, since the two are too near for one line.
#define RAISE_PX 56
#define SIDE_RAISE_PX 70

static void draw_sign(Canvas *canvas, const Game *game, int column, int raise_px) {
    const Chapter chapter = exits_destination(game, column);
    if (chapter != NO_CHAPTER && exits_is_open(game, column)) {
        const ChapterName name = chapter_name(chapter);
        const int half_width = text_width(name.text) / 2;
        const int middle = column * TILE_PX + TILE_PX / 2;
        const int top = (game->plan.exit_y + 1) * TILE_PX - raise_px;
        text_draw(canvas, name.text,
                  int_clamp(middle, half_width, game->plan.width * TILE_PX - half_width), top,
                  ALIGN_CENTRE, TINT_GOLD);
        text_draw(canvas, "_", middle, top + GLYPH_HEIGHT_PX, ALIGN_CENTRE, TINT_GOLD);
    }
}

void exit_signs_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Game *game = scene->game;
    if (game->plan.side_exit_x) {
        draw_sign(canvas, game, game->plan.exit_x, RAISE_PX);
        draw_sign(canvas, game, game->plan.side_exit_x, SIDE_RAISE_PX);
    }
}
