#include "tools/rooms/proof/proof.h"

#include "engine/rng.h"
#include "tools/rooms/proof/by_cluster.h"
#include "tools/rooms/proof/variant.h"

#define CROSS_CHECKS 2

static void clear_verdict(void *verdict) {
    g_clear_error(&((Verdict *)verdict)->fault);
}

static GArray *verdicts_new(void) {
    GArray *verdicts = g_array_new(false, false, sizeof(Verdict));
    g_array_set_clear_func(verdicts, clear_verdict);
    return verdicts;
}

static GArray *prove_every_mix(Design *design) {
    GArray *verdicts = verdicts_new();
    VariantProof proof = variant_proof_new(design);
    Verdict *verdict = &proof.trial.verdict;
    for (int i = 0; i < design->choice_count; i++) {
        ZERO(design->choices[i].left_out);
    }
    do {
        if (!design_has_left_out(design, verdict->options)) {
            verdict->excused = !variant_each_set_of(&proof, design_ports(design), variant_prove) &&
                               design_leave_out(design, verdict->options);
            variant_give_verdict(&proof, verdicts);
        }
    } while (design_next_mix(design, ALL_CHOICES, verdict->options));
    variant_proof_free(&proof);
    return verdicts;
}

// Each has its own open ports, and owes nothing to the proof by cluster.
static void prove_random_mixes(const Design *design, int count, GArray *verdicts) {
    VariantProof proof = variant_proof_new(design);
    Rng rng = {1};
    for (int mix = 0; mix < count; mix++) {
        for (int i = 0; i < design->choice_count; i++) {
            const Choice *choice = &design->choices[i];
            proof.trial.verdict.options[i] =
                choice_kept_option(choice, rng_range(&rng, 0, choice_count_kept(choice)));
        }
        const PortSet some = design_ports(design) & (PortSet)rng_range(&rng, 0, INT32_MAX);
        proof.trial.open = some ? some : design_ports(design);
        variant_prove(&proof);
        variant_give_verdict(&proof, verdicts);
    }
    variant_proof_free(&proof);
}

static Verdict *first_failure(const GArray *verdicts) {
    for (guint i = 0; i < verdicts->len; i++) {
        Verdict *verdict = &g_array_index(verdicts, Verdict, i);
        if (verdict_fails(verdict)) {
            return verdict;
        }
    }
    return NULL;
}

GArray *design_survey(Design *design, int cross_checks) {
    const bool is_small = design_count_mixes(design, ALL_CHOICES) <= MOST_MIXES_ENUMERATED;
    if (is_small && !design_may_leave_out(design)) {
        return prove_every_mix(design);
    }
    g_autoptr(GArray) verdicts = verdicts_new();
    if (by_cluster_prove(design, verdicts)) {
        prove_random_mixes(design, cross_checks, verdicts);
    } else if (is_small) { // whole mixes allow more moves
        return prove_every_mix(design);
    }
    return g_steal_pointer(&verdicts);
}

bool design_prove(Design *design, GError **error) {
    g_autoptr(GArray) verdicts = design_survey(design, CROSS_CHECKS);
    Verdict *failure = first_failure(verdicts);
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure->fault));
    }
    return !failure;
}
