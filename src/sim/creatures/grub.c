// The glow grub plods along, and turns at walls and edges.
#include "sim/thing_kinds.h"

#define SPEED FIXED_RATIO(3, 8)

void grub_think(Game *game, Thing *grub) {
    Body *body = &grub->body;
    if (!body->grounded) {
        return;
    }
    const TileMap *map = &game->terrain.map;
    const Fixed nose = body->x + grub->facing * FIXED(body->half_width_px);
    // Looking two depths finds the ground ahead on a slope too.
    const bool ground_ahead =
        (tilemap_layers_at_point(map, nose, body->y) & TILE_SUPPORT) ||
        (tilemap_layers_at_point(map, nose, body->y + FIXED(13)) & TILE_SLOPE) ||
        (body->y % TILE_SIZE != 0);
    if (body->vx == 0 || !ground_ahead) {
        grub->facing = (int8_t)-grub->facing;
    }
    body->vx = (int16_t)(grub->facing * SPEED);
}
