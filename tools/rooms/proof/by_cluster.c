#include "tools/rooms/proof/by_cluster.h"

#include "tools/rooms/proof/clusters.h"

// How far from a cluster, or from the ends of its passages, another way is looked for.
#define DETOUR_TILES 3
#define LONGEST_FALL_TILES 9
#define SHAFT_ROWS 3 // in a room this tall, the way clear may be a fall of any height into water

typedef struct {
    int cluster;
    PortSet open; // of the cluster's ports
    int to, from; // the numbers of places
} Passage;

typedef struct {
    Clusters clusters;
    GTree *passages; // a set, in the order of a Passage's fields
    int cluster;     // the one in hand; CLUSTER_NONE while the plain mix is proven
    GArray *own;     // its Passages, in that order
} Survey;

static bool allows(Reliance reliance, const void *data) {
    const Survey *survey = data;
    if (reliance.cluster == CLUSTER_NONE) {
        return survey->cluster == CLUSTER_NONE ||
               !(reliance.flags & ~(uint64_t)survey->clusters.list[survey->cluster].ports);
    }
    return reliance.cluster != CLUSTER_SEVERAL &&
           (survey->cluster == CLUSTER_NONE || survey->cluster == reliance.cluster) &&
           !(reliance.flags & ~(uint64_t)survey->clusters.list[reliance.cluster].ports);
}

// --- The plain mix ---

static int compare_passages(const void *a, const void *b, void *unused) {
    (void)unused;
    return memcmp(a, b, sizeof(Passage));
}

static void note_passages(VariantProof *proof) {
    Survey *survey = proof->data;
    const Ground *ground = prover_ground(proof->prover);
    for (int i = 0; i < ground->place_count; i++) {
        const int from = ground->places[i];
        const Move *move = prover_first_move(proof->prover, from);
        if (!move || move->reliance.cluster == CLUSTER_NONE ||
            ground_reliance(ground, from).cluster != CLUSTER_NONE) {
            continue;
        }
        const int cluster = move->reliance.cluster;
        while (ground_reliance(ground, move->to).cluster != CLUSTER_NONE &&
               prover_first_move(proof->prover, move->to)) {
            move = prover_first_move(proof->prover, move->to);
        }
        const Passage passage = {.cluster = cluster,
                                 .open = proof->trial.open & survey->clusters.list[cluster].ports,
                                 .to = move->to,
                                 .from = from};
        g_tree_insert(survey->passages, g_memdup2(&passage, sizeof passage), NULL);
    }
}

// --- One cluster ---

static gboolean take_if_own(void *key, void *value, void *data) {
    (void)value;
    Survey *survey = data;
    if (((const Passage *)key)->cluster == survey->cluster) {
        g_array_append_vals(survey->own, key, 1);
    }
    return false;
}

static Box including_place(Box box, const Ground *ground, int number) {
    const Place place = ground_place(ground, number);
    return box_including(box, (Box){place.x, place.y, place.x + 1, place.y + 1});
}

static bool check_ways_clear(VariantProof *proof) {
    const Survey *survey = proof->data;
    const Design *design = proof->trial.design;
    const Ground *ground = prover_ground(proof->prover);
    const Box tiles = survey->clusters.list[survey->cluster].tiles;
    const Box touching = box_clipped(box_grown(tiles, 2, 2),
                                     variant_in_margin((Box){0, 0, design->width, design->height}));
    Box within = box_grown(tiles, DETOUR_TILES, DETOUR_TILES);
    within.bottom =
        tiles.bottom + (design->rows >= SHAFT_ROWS ? design->height : LONGEST_FALL_TILES);
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < ground->place_count; i++) {
        const Place place = ground_place(ground, ground->places[i]);
        if (!box_contains(within, place.x, place.y)) {
            continue;
        }
        const int cluster = ground_reliance(ground, ground->places[i]).cluster;
        // A shaft under the room stands for another room, which may have no way back.
        if (cluster == CLUSTER_NONE && place.y < design->height + TRIAL_MARGIN) {
            g_array_append_val(ends, ground->places[i]);
        } else if (cluster == survey->cluster && box_contains(touching, place.x, place.y)) {
            g_array_append_val(starts, ground->places[i]);
        }
    }
    Place stuck;
    return prover_connects(proof->prover, starts, ends, within, &stuck) ||
           variant_fault_stuck(proof, stuck, "the rest of the room", NULL);
}

// Checks those from `first` up to `end`, which all lead to one place.
static bool check_passages_to(VariantProof *proof, const Passage *first, const Passage *end) {
    const Survey *survey = proof->data;
    const Ground *ground = prover_ground(proof->prover);
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(int));
    g_array_append_val(ends, first->to);
    Box within = including_place(survey->clusters.list[survey->cluster].tiles, ground, first->to);
    for (const Passage *passage = first; passage < end; passage++) {
        g_array_append_val(starts, passage->from);
        within = including_place(within, ground, passage->from);
    }
    Place stuck;
    if (prover_connects(proof->prover, starts, ends, box_grown(within, DETOUR_TILES, DETOUR_TILES),
                        &stuck)) {
        return true;
    }
    const Sheet *sheet = proof->trial.design->sheet;
    const Place to = ground_place(ground, first->to);
    const int row = int_min(to.y - TRIAL_MARGIN, sheet->height - 1);
    g_autofree char *goal =
        g_strdup_printf("%d:%d", sheet->lines[row], sheet->indents[row] + to.x - TRIAL_MARGIN + 1);
    return variant_fault_stuck(proof, stuck, goal, "as they can with the first block");
}

static bool check_variant(VariantProof *proof) {
    const Survey *survey = proof->data;
    if (!variant_lay(proof) || !check_ways_clear(proof)) {
        return false;
    }
    const PortSet open = proof->trial.open & survey->clusters.list[survey->cluster].ports;
    for (guint i = 0, next = 0; i < survey->own->len; i = next) {
        const Passage *all = &g_array_index(survey->own, Passage, 0);
        while (next < survey->own->len && all[next].open == all[i].open &&
               all[next].to == all[i].to) {
            next++;
        }
        if (all[i].open == open && !check_passages_to(proof, &all[i], &all[next])) {
            return false;
        }
    }
    return true;
}

static bool prove_cluster(VariantProof *proof, Design *design, GArray *verdicts) {
    Survey *survey = proof->data;
    const Cluster *cluster = &survey->clusters.list[survey->cluster];
    Verdict *verdict = &proof->trial.verdict;
    g_array_set_size(survey->own, 0);
    g_tree_foreach(survey->passages, take_if_own, survey);
    bool fine = true;
    do { // it ends with the plain mix again
        if (fine && !design_has_left_out(design, verdict->options) &&
            !variant_each_set_of(proof, cluster->ports, check_variant)) {
            fine = verdict->excused = design_leave_out(design, verdict->options);
            variant_give_verdict(proof, verdicts);
        }
    } while (design_next_mix(design, cluster->choices, verdict->options));
    return fine;
}

static bool check_sizes(VariantProof *proof, const Clusters *clusters) {
    const Design *design = proof->trial.design;
    for (int i = 1; i <= clusters->count; i++) {
        if (design_count_mixes(design, clusters->list[i].choices) > MOST_MIXES_ENUMERATED) {
            const Choice *first = &design->choices[__builtin_ctzll(clusters->list[i].choices)];
            g_autofree char *cause = g_strdup_printf(
                "this and the sockets and coins near it make more than %d mixes; leave two tiles "
                "between them",
                MOST_MIXES_ENUMERATED);
            proof->trial.open = design_ports(design);
            return trial_fault(&proof->trial, first->x, first->y, cause);
        }
    }
    return true;
}

bool by_cluster_prove(Design *design, GArray *verdicts) {
    VariantProof proof = variant_proof_new(design);
    Survey survey = {.clusters = clusters_find(&proof),
                     .passages = g_tree_new_full(compare_passages, NULL, g_free, NULL),
                     .own = g_array_new(false, false, sizeof(Passage))};
    proof.data = &survey;
    proof.ways_in = survey.clusters.ways_in;
    proof.on_search = note_passages;
    proof.trial.reliances = prover_ground(proof.prover)->reliances = survey.clusters.reliances;
    prover_set_rule(proof.prover, allows, &survey);

    const bool plain_holds = check_sizes(&proof, &survey.clusters) &&
                             variant_each_set_of(&proof, design_ports(design), variant_prove);
    if (!plain_holds) {
        variant_give_verdict(&proof, verdicts);
    }
    bool fine = plain_holds;
    for (survey.cluster = 1; plain_holds && survey.cluster <= survey.clusters.count;
         survey.cluster++) {
        fine &= prove_cluster(&proof, design, verdicts);
    }
    g_array_unref(survey.own);
    g_tree_unref(survey.passages);
    clusters_free(&survey.clusters);
    variant_proof_free(&proof);
    return fine;
}
