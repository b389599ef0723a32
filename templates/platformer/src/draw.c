#include "engine/draw/text.h"
#include "engine/line.h"
#include "engine/netplay/local_players.h"
#include "sprites.h"
#include "src/game.h"

enum { VIEW_WIDTH = 480, VIEW_HEIGHT = 270 };

static const Tint colors[] = {TINT(0xFF9070), TINT(0xFFF080), TINT(0xE0A0FF), TINT(0xFFFFFF)};

static void draw_tiles(Canvas *canvas, const TileMap *map) {
    const Box view = canvas->window.box;
    for (int y = view.top / TILE_PX; y * TILE_PX < view.bottom; y++) {
        for (int x = view.left / TILE_PX; x * TILE_PX < view.right; x++) {
            const Tile tile = tilemap_at(map, x, y);
            if (tile != LEVEL_EMPTY && tile != SLIME) {
                canvas_sprite(canvas, SPRITE_TILES, tile, x * TILE_PX, y * TILE_PX, false);
            }
        }
    }
}

static void draw_bodies(Canvas *canvas, const Game *game) {
    for (int i = 0; i < game->world.slimes.end; i++) {
        const Slime *slime = &game->world.slimes.list[i];
        if (slime->kind != ENTITY_NONE) {
            canvas_stand(canvas, SPRITE_SLIME, game->tick / 16, fixed_floor(slime->body.x),
                         fixed_floor(slime->body.y), slime->facing < 0);
        }
    }
    for (int i = 0; i < game->player_count; i++) {
        const Body *body = &game->players[i].body;
        const uint32_t frame = !body->grounded ? 3 : body->vx ? 1 + game->tick / 6 % 2 : 0;
        canvas->tint = colors[i];
        canvas_stand(canvas, SPRITE_HERO, frame, fixed_floor(body->x), fixed_floor(body->y),
                     game->players[i].facing < 0);
    }
}

// One player at this console has the whole screen, and more have a quarter each.
void draw_view(const Game *game) {
    Canvas canvas;
    canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
    const unsigned locals = players_local(game->player_count);
    const int count = __builtin_popcount(locals);
    int place = 0;
    for (unsigned left = locals ? locals : 1; left; left &= left - 1, place++) {
        const int index = __builtin_ctz(left);
        const Player *player = &game->players[index];
        const Box view = camera_view(&player->camera, VIEW_WIDTH, VIEW_HEIGHT, game->tick);
        canvas.window = (Window){.box = view,
                                 .screen_x = place % 2 * VIEW_WIDTH,
                                 .screen_y = count == 2 ? VIEW_HEIGHT / 2 : place / 2 * VIEW_HEIGHT,
                                 .scale = count > 1 ? 1 : 2};
        canvas.tint = TINT(0x68A8E0);
        canvas_fill(&canvas, view);
        canvas.tint = TINT_WHITE;
        draw_tiles(&canvas, &game->world.terrain.map);
        draw_bodies(&canvas, game);
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "COINS ", (uint32_t)player->coins);
        line_add_decimal(&line, "   BEST ",
                         (uint32_t)int_max(player->coins, save_most_coins(index)));
        text_draw(&canvas, line.text, view.left + 8, view.top + 8, ALIGN_LEFT, colors[index]);
    }
}
