#include "tests/support/picture.h"

#include "tests/support/testing.h"

#include <string.h>

static Tile tile_of(char mark, char above) {
    static const char marks[] = "#*&/\\=H^~!";
    static const Tile tiles[] = {
        TILE_ROCK,  TILE_ICE,    TILE_CRUMBLING, TILE_SLOPE_RIGHT,      TILE_SLOPE_LEFT,
        TILE_PLANK, TILE_LADDER, TILE_SPIKES,    TILE_AIR | TILE_WATER, TILE_AIR | TILE_LAVA};
    if (mark == 'H' && above != 'H') {
        return TILE_LADDER_TOP;
    }
    return strchr(marks, mark) ? tiles[strchr(marks, mark) - marks] : TILE_AIR;
}

const Picture *picture_read(const char *text) {
    static Picture picture;
    picture.width = (int)strcspn(text, "\n");
    picture.height = (int)strlen(text) / (picture.width + 1);
    assert_true(picture.width * picture.height <= PICTURE_MAX_TILES);
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.marks[i] = text[i + i / picture.width];
        assert_int_not_equal(picture.marks[i], '\n');
        picture.tiles[i] =
            tile_of(picture.marks[i], i < picture.width ? '.' : picture.marks[i - picture.width]);
    }
    return &picture;
}

void picture_find(const Picture *picture, char mark, int *x, int *y) {
    const char *found =
        memchr(picture->marks, mark, (size_t)picture->width * (size_t)picture->height);
    assert_non_null(found);
    *x = (int)(found - picture->marks) % picture->width;
    *y = (int)(found - picture->marks) / picture->width;
}

Terrain *picture_terrain_at(const char *text, int left, int top) {
    static Terrain terrain;
    const Picture *picture = picture_read(text);
    TileMap *map = &terrain.map;
    terrain.lift_count = 0;
    tilemap_reset(map, left + picture->width, top + picture->height);
    for (int y = 0; y < map->height; y += CHUNK_SIDE) {
        for (int x = 0; x < map->width; x += CHUNK_SIDE) {
            memset(tilemap_claim(map, x / CHUNK_SIDE, y / CHUNK_SIDE), TILE_BEDROCK, CHUNK_TILES);
        }
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        tilemap_set(map, left + i % picture->width, top + i / picture->width, picture->tiles[i]);
    }
    return &terrain;
}
