#include "tools/rooms/proof/clusters.h"

// A player who hangs touches three rows.
#define TOUCH_TILES 2
#define NEAR_PORT_TILES 2

_Static_assert(DESIGN_MAX_CHOICES <= 64, "each choice needs a bit");

static int trial_index(const Trial *trial, int place) {
    const int width = trial->design->width;
    return (int)(trial_tile(trial, place % width, place / width) - trial->tiles);
}

static Box box_round(const Trial *trial, int index, int reach) {
    const int x = index % trial->width;
    const int y = index / trial->width;
    return box_clipped(box_grown((Box){x, y, x + 1, y + 1}, reach, reach),
                       (Box){0, 0, trial->width, trial->height});
}

static bool are_near(const Design *design, const Choice *a, const Choice *b) {
    for (guint i = 0; i < a->places->len * b->places->len; i++) {
        const int here = g_array_index(a->places, int, i % a->places->len);
        const int there = g_array_index(b->places, int, i / a->places->len);
        if (int_abs(here % design->width - there % design->width) <= TOUCH_TILES &&
            int_abs(here / design->width - there / design->width) <= TOUCH_TILES) {
            return true;
        }
    }
    return false;
}

// The choice, and all that a chain of near ones joins to it.
static uint64_t cluster_of(const Design *design, int first) {
    uint64_t members = UINT64_C(1) << first;
    for (uint64_t fresh = members; fresh;) {
        const Choice *member = &design->choices[__builtin_ctzll(fresh)];
        fresh &= fresh - 1;
        for (int i = 0; i < design->choice_count; i++) {
            if (!(members >> i & 1) && are_near(design, member, &design->choices[i])) {
                members |= UINT64_C(1) << i;
                fresh |= UINT64_C(1) << i;
            }
        }
    }
    return members;
}

// Sealing a port changes its lane, and may take away a ladder, or the shaft below.
static void flag_ports(Trial *trial, Reliance *reliances) {
    const PortSet all = design_ports(trial->design);
    const int area = trial->width * trial->height;
    trial->open = all;
    trial_lay(trial);
    g_autofree Tile *open = g_memdup2(trial->tiles, (size_t)area);
    for (PortSet ports = all; ports; ports &= ports - 1) {
        trial->open = all & ~(ports & -ports);
        trial_lay(trial);
        for (int i = 0; i < area; i++) {
            reliances[i].flags |= trial->tiles[i] != open[i] ? ports & -ports : 0;
        }
    }
}

static void flag_crushers(const VariantProof *proof, Reliance *reliances) {
    for (int i = 0; i < proof->trial.design->head.lift_count; i++) {
        const Box range = lift_range(&proof->lifts[i]);
        for (int y = range.top; y < range.bottom && proof->lifts[i].kind == LIFT_CRUSHER; y++) {
            for (int x = range.left; x < range.right; x++) {
                reliances[y * proof->trial.width + x].flags |= RELIES_ON_CRUSHER;
            }
        }
    }
}

static void add_tile(Clusters *clusters, const Trial *trial, int index) {
    Cluster *cluster = &clusters->list[clusters->count];
    clusters->reliances[index].cluster = clusters->count;
    cluster->tiles = box_including(cluster->tiles, box_round(trial, index, 0));
    const Box near = box_round(trial, index, NEAR_PORT_TILES);
    for (int y = near.top; y < near.bottom; y++) {
        for (int x = near.left; x < near.right; x++) {
            cluster->ports |= (PortSet)clusters->reliances[y * trial->width + x].flags;
        }
    }
}

static void add_cluster(Clusters *clusters, const Trial *trial, uint64_t choices) {
    clusters->list[++clusters->count] =
        (Cluster){.choices = choices, .tiles = {trial->width, trial->height, 0, 0}};
    for (; choices; choices &= choices - 1) {
        const GArray *places = trial->design->choices[__builtin_ctzll(choices)].places;
        for (guint i = 0; i < places->len; i++) {
            add_tile(clusters, trial, trial_index(trial, g_array_index(places, int, i)));
        }
    }
}

// Enters the room with every tile open that is so in any option.
static void find_ways_in(VariantProof *proof, Clusters *clusters) {
    Trial *trial = &proof->trial;
    trial->open = design_ports(trial->design);
    trial_lay(trial);
    for (int i = 0; i < trial->design->choice_count; i++) {
        const Choice *choice = &trial->design->choices[i];
        for (guint j = 0; j < choice->options->len; j++) {
            const Tile tile = g_array_index(choice->options, Tile, j);
            const int place = g_array_index(choice->places, int, j % choice->places->len);
            if (tile == TILE_CRUMBLING || !(tile_layers(tile) & TILE_SOLID)) {
                trial->tiles[trial_index(trial, place)] = TILE_AIR;
            }
        }
    }
    variant_enter(proof);
    for (int i = 0; i < trial->width * trial->height; i++) {
        clusters->ways_in[i] = prover_ground(proof->prover)->entered[i] &&
                               clusters->reliances[i].cluster == CLUSTER_NONE;
    }
}

Clusters clusters_find(VariantProof *proof) {
    const Design *design = proof->trial.design;
    const size_t area = (size_t)proof->trial.width * (size_t)proof->trial.height;
    Clusters clusters = {.reliances = g_new0(Reliance, area), .ways_in = g_new(bool, area)};
    flag_ports(&proof->trial, clusters.reliances);
    flag_crushers(proof, clusters.reliances);
    uint64_t taken = 0;
    for (int i = 0; i < design->choice_count; i++) {
        if (!(taken >> i & 1)) {
            add_cluster(&clusters, &proof->trial, cluster_of(design, i));
            taken |= clusters.list[clusters.count].choices;
        }
    }
    find_ways_in(proof, &clusters);
    return clusters;
}

void clusters_free(Clusters *clusters) {
    g_free(clusters->reliances);
    g_free(clusters->ways_in);
}
