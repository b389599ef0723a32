// Roughs out everything that the plan's chambers and links put in a window.
#include "core/hash.h"
#include "gen/caves/carving.h"
#include "gen/caves/caves.h"
#include "gen/caves/passage.h"

#define HEADROOM 4 // always open over a floor line: enough to jump a step or a pit
#define SILL 2     // rock kept under one
#define TORCH_SPACING 9
#define LANDING_ROWS 7 // a safe fall
#define PERCH_DOME 15

// Smooth noise from 0 to 255, with a new value every 8 steps.
typedef struct {
    uint32_t seed;
    int knot, from, to;
} Noise;

static int noise_at(Noise *noise, int at) {
    if (at / 8 + 1 != noise->knot) {
        noise->knot = at / 8 + 1;
        noise->from = (int)(hash_mix(noise->seed, (uint32_t)noise->knot) >> 24);
        noise->to = (int)(hash_mix(noise->seed, (uint32_t)noise->knot + 1) >> 24);
    }
    static const uint8_t ease[8] = {0, 3, 10, 20, 32, 44, 54, 61};
    return noise->from + (noise->to - noise->from) * ease[at % 8] / 64;
}

// The row of a site's dome at a distance from it; beyond the dome, one below the floor of the map.
static int dome_row(const Site *site, int distance) {
    if (distance >= site->dome_radius) {
        return FLOOR_MAX_HEIGHT;
    }
    const int cube = site->dome_radius * site->dome_radius * site->dome_radius;
    return site->y - site->dome_height + site->dome_height * distance * distance * distance / cube;
}

// One column over a floor line. Smoothing makes the roof out of its frayed top.
static void carve_column(Carving *carving, int x, int floor, int roof, int headroom,
                         uint32_t luck) {
    const int at = x - carving->window.left;
    const int highest = int_max(floor - MAX_RISE, 2);
    const Column fray = carving_rows(carving, roof - 2, roof + 1);
    const Column grain = (Column)(luck & 7) * 0x9249249249249249U;
    const int turn = (roof - carving->window.top + 3 * WINDOW_ROWS) % 3;
    carving->air[at] |= carving_rows(carving, roof + 1, floor) |
                        (fray & (grain << 2 >> turn | grain >> (1 + turn)));
    carving->open[at] |= carving_rows(carving, floor - headroom, floor);
    carving->reach[at] |= carving_rows(carving, int_max(roof - 3, highest), floor);
    carving->solid[at] |= carving_rows(carving, floor, floor + SILL);
    carving->decks[at] |= carving_rows(carving, floor, floor + 1);
}

static void hang_stalactite(Carving *carving, uint32_t seed, int x, int floor, int roof) {
    static const uint8_t shapes[8][4] = {
        {1, 4, 2, 0}, {0, 3, 1, 0}, {3, 6, 3, 1}, {1, 2, 5, 1}, {2, 0, 3, 1}};
    const int length = shapes[hash_mix(~seed, (uint32_t)x / 4) >> 29][x % 4];
    if (length > 0) {
        const int tip = roof + length * (floor - roof) / 14;
        carving->solid[x - carving->window.left] |= carving_rows(carving, roof - 3, tip);
    }
}

static bool is_signpost(const End *end, int distance) {
    return end->signpost && distance >= 9 && distance <= 13 && distance % 2;
}

static void furnish_column(Carving *carving, const Passage *passage, int x, int floor) {
    const int i = x - passage->left.site.x;
    const int left_over = passage->right.site.x - x;
    if (i < 64 && passage->pits >> i & 1) {
        carving_put(carving, x, floor - 1, TILE_SPIKES);
    }
    if (is_signpost(&passage->left, i) || is_signpost(&passage->right, left_over) ||
        (passage->lit && i > 4 && left_over > 4 && x % TORCH_SPACING == 0)) {
        carving_put(carving, x, floor - 3, TILE_TORCH);
    }
    if (passage->blind && (passage->blind < 0 ? i : left_over) == 1 && passage->seed % 2) {
        carving_put(carving, x, floor - 1,
                    passage->seed % 16 == 1 ? TILE_SLOT_CHEST : TILE_SLOT_TREASURE);
    }
}

static void carve_passage(Carving *carving, Passage *passage) {
    const Site *left = &passage->left.site;
    const Site *right = &passage->right.site;
    const Box window = carving->window;
    const Box bounds = {left->x, int_min(left->y, right->y) - PASSAGE_WANDER - MAX_RISE - 8,
                        right->x + 1,
                        int_max(left->y, right->y) + PASSAGE_WANDER + PIT_DEPTH + SILL};
    if (!box_overlaps(bounds, window)) {
        return;
    }
    passage_trace(passage, caves_depth(carving->plan), window.right + 2);
    Noise noise = {.seed = passage->seed + 1};
    const int swell = 2 + (int)(passage->seed >> 8 & 7); // from a crawl to a gallery
    const int length = right->x - left->x;
    for (int x = int_max(left->x, window.left); x < int_min(right->x + 1, window.right); x++) {
        const int i = x - left->x;
        const int floor = passage->floor[i];
        const int lumps = noise_at(&noise, x);
        const int ground =
            (passage->floor[int_max(i - 2, 0)] + passage->floor[int_min(i + 2, length)]) / 2;
        const int dome = int_min(dome_row(left, i), dome_row(right, length - i)) + 2 - lumps / 64;
        const int to_tip = !passage->blind ? length : passage->blind < 0 ? i : length - i;
        int roof = int_min(ground - HEADROOM - (lumps * swell >> 8), dome);
        roof = int_max(roof, floor - int_min(1 + 2 * to_tip, MAX_RISE - 2));
        carve_column(carving, x, floor, roof, int_min(HEADROOM, 1 + to_tip),
                     passage->seed * (uint32_t)(x * x + x + 1) >> 20);
        if (floor - roof > HEADROOM + 1) {
            hang_stalactite(carving, passage->seed, x, floor, roof);
        }
        furnish_column(carving, passage, x, floor);
    }
}

static void open_box(Carving *carving, Column *layer, Box box) {
    const Column rows = carving_rows(carving, box.top, box.bottom);
    box = box_clipped(box, carving->window);
    for (int x = box.left; x < box.right; x++) {
        layer[x - carving->window.left] |= rows;
    }
}

static void put_ladder(Carving *carving, int x, int top, int bottom) {
    open_box(carving, carving->open, (Box){x, top, x + 1, bottom});
    for (int y = int_max(top, carving->chunk.top); y < int_min(bottom, carving->chunk.bottom);
         y++) {
        if (box_contains(carving->chunk, x, y)) {
            *carving_tile(carving, x, y) = TILE_LADDER;
        }
    }
}

// One of the tunnels on a side of a chamber, or else its spur.
static Way way_on_side(const Room *chamber, PortSet side) {
    return (Way)__builtin_ctz(chamber->open & side ? chamber->open & side : side);
}

static int floor_near(const Carving *carving, const Room *chamber, Site site, int x) {
    Passage passage;
    passage_begin(&passage, carving->plan, chamber,
                  way_on_side(chamber, x < site.x ? WAYS_LEFT : WAYS_RIGHT));
    passage_trace(&passage, caves_depth(carving->plan), x);
    return passage.floor[x - passage.left.site.x];
}

// Ladders between ragged walls, with landings to drop by. It keeps clear of both sites.
static void carve_shaft(Carving *carving, const Room *upper, Site site) {
    const Room *lower = &carving->plan->rooms[chamber_beside(carving->plan, upper, WAY_DOWN)];
    const Site foot = chamber_site(carving->plan, lower);
    const int toward = foot.x < site.x ? -5 : 5;
    const int x = site.x + (int_abs(site.x + toward - foot.x) < 3 ? -toward : toward);
    if (!box_overlaps((Box){x - 4, site.y - 8, x + 5, foot.y + 20}, carving->window)) {
        return;
    }
    const int top = floor_near(carving, upper, site, x);
    const int bottom = floor_near(carving, lower, foot, x);
    const uint32_t seed = hash_place(carving->plan->seed, x, top);
    Noise walls[2] = {{.seed = seed}, {.seed = ~seed}};
    int ladder_top = top;
    int ladder_x = x;
    for (int y = top; y < bottom - 3; y++) {
        const int most = 1 + (y - top) / 2;
        const int left = int_min(most, 1 + noise_at(&walls[0], 3 * y / 2) / 64);
        const int right = int_min(most, 1 + noise_at(&walls[1], 3 * y / 2) / 64);
        const Box row = {x - left, y, x + right + 1, y + 1};
        open_box(carving, carving->open, row);
        if (y - ladder_top == LANDING_ROWS) {
            open_box(carving, carving->decks, row);
            put_ladder(carving, ladder_x, ladder_top, y);
            ladder_top = y;
            ladder_x = y + LANDING_ROWS >= bottom - 3 ? x : ladder_x < x ? x + 1 : x - 1;
        }
    }
    put_ladder(carving, ladder_x, ladder_top, bottom);
    const bool lit = upper->on_path && lower->on_path;
    for (int side = -1; side <= 1; side += 2) {
        if (lit || upper->open >> (CHAMBER_SIGNPOSTS + WAY_DOWN) & 1) {
            carving_put(carving, x + side, top + 3, TILE_TORCH);
        }
        if (lit || lower->open >> (CHAMBER_SIGNPOSTS + WAY_UP) & 1) {
            carving_put(carving, x + side, bottom - 5, TILE_TORCH);
        }
    }
}

// An island of rock high in a dome, with a prize on it and a ladder up through it.
static void carve_perch(Carving *carving, Site site) {
    const uint32_t luck = hash_place(carving->plan->seed, site.x, site.y);
    const int side = luck & 1 ? -1 : 1;
    const int radius = site.dome_radius / 6 + 1 + (int)(luck >> 1 & 1);
    const int middle = site.x + side * (radius + 1);
    const int floor = site.y - site.dome_height / 2 - (int)(luck >> 2 & 1);
    if (floor < 8) {
        return;
    }
    const Box box = box_clipped((Box){middle - radius, 0, middle + radius + 1, 1}, carving->window);
    for (int x = box.left; x < box.right; x++) {
        const int keel =
            int_min(4, 1 + (radius - int_abs(x - middle)) * 2 / 3 + (int)(luck >> x % 16 & 1));
        carve_column(carving, x, floor, int_max(2, dome_row(&site, int_abs(x - site.x) / 2) + 2), 3,
                     0);
        carving->solid[x - carving->window.left] |= carving_rows(carving, floor, floor + keel);
    }
    put_ladder(carving, site.x + side, floor, site.y);
    carving_put(carving, middle + side, floor - 1,
                luck >> 8 & 3 ? TILE_SLOT_TREASURE : TILE_SLOT_CHEST);
    carving_put(carving, middle + 2 * side, floor - 1, TILE_SLOT_TREASURE);
}

static void carve_lake(Carving *carving, Site site) {
    static const uint8_t depths[LAKE_RADIUS + 1] = {4, 4, 4, 4, 3, 3, 2, 1};
    const Pool pool = chamber_lake(site);
    const Box box = box_clipped(pool_tiles(&pool), carving->window);
    for (int x = box.left; x < box.right; x++) {
        const int bed = site.y + depths[int_abs(x - site.x)];
        carving->open[x - carving->window.left] |= carving_rows(carving, site.y, bed);
        for (int y = site.y; y < bed; y++) {
            const bool sunken = y == bed - 1 && (x + site.y) % 5 == 0;
            carving_put(carving, x, y, (sunken ? TILE_SLOT_TREASURE : TILE_AIR) | TILE_WATER);
        }
    }
    open_box(carving, carving->solid, box_grown(pool_tiles(&pool), 2, 0));
    open_box(carving, carving->solid,
             (Box){pool.x - 1, site.y, pool.x + pool.width + 1, site.y + LAKE_DEPTH + SILL});
}

static void carve_chamber(Carving *carving, const Room *chamber) {
    const Site site = chamber_site(carving->plan, chamber);
    for (Way way = 0; way < WAY_UP; way++) {
        const bool leftward = WAYS_LEFT >> way & 1;
        const bool dug = chamber->open >> way & 1;
        if ((leftward ? site.x < carving->window.left : site.x >= carving->window.right) ||
            (!dug && way != way_on_side(chamber, leftward ? WAYS_LEFT : WAYS_RIGHT))) {
            continue;
        }
        // A tunnel between two chambers belongs to the left one.
        if (!dug || !leftward ||
            !is_chamber(&carving->plan->rooms[chamber_beside(carving->plan, chamber, way)])) {
            Passage passage;
            passage_begin(&passage, carving->plan, chamber, way);
            carve_passage(carving, &passage);
        }
    }
    if (chamber->open >> WAY_DOWN & 1) {
        carve_shaft(carving, chamber, site);
    }
    if (chamber->open & CHAMBER_LAKE) {
        carve_lake(carving, site);
    } else if (site.dome_height >= PERCH_DOME) {
        carve_perch(carving, site);
    }
    if (chamber->spot != TILE_AIR && box_contains(carving->chunk, site.x, site.y - 1)) {
        *carving_tile(carving, site.x, site.y - 1) = chamber->spot;
    }
}

void carve_chambers(Carving *carving) {
    const int width = CHAMBER_CELLS_WIDE * CELL_WIDTH;
    const int height = CHAMBER_CELLS_TALL * CELL_HEIGHT;
    const Box window = carving->window;
    // A chamber's work may stretch to the sites of its neighbours, and their domes.
    for (int column = (window.left - width + 4) / width;
         column <= (window.right - CELL_WIDTH) / width; column++) {
        for (int row = (window.top - height - 10) / height;
             row <= (window.bottom + height + 10) / height; row++) {
            const int index = chamber_at(carving->plan, column, row);
            if (index != NO_ROOM && is_chamber(&carving->plan->rooms[index])) {
                carve_chamber(carving, &carving->plan->rooms[index]);
            } else if (index != NO_ROOM) {
                open_box(carving, carving->solid, room_tiles(&carving->plan->rooms[index]));
            }
        }
    }
}
