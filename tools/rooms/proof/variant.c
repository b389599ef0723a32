#include "tools/rooms/proof/variant.h"

#include "tools/prove/crossing.h"
#include "tools/rooms/proof/placement.h"

VariantProof variant_proof_new(const Design *design) {
    VariantProof proof = {.trial = trial_new(design)};
    proof.prover = prover_new(proof.trial.width, proof.trial.height);
    for (int i = 0; i < design->head.lift_count; i++) {
        proof.lifts[i] = design->head.lifts[i];
        proof.lifts[i].x += TRIAL_MARGIN;
        proof.lifts[i].y += TRIAL_MARGIN;
    }
    return proof;
}

void variant_proof_free(VariantProof *proof) {
    prover_free(proof->prover);
    g_free(proof->trial.tiles);
}

Box variant_in_margin(Box box) {
    return (Box){box.left + TRIAL_MARGIN, box.top + TRIAL_MARGIN, box.right + TRIAL_MARGIN,
                 box.bottom + TRIAL_MARGIN};
}

static void enter(const VariantProof *proof, int x, int y) {
    prover_enter(proof->prover, x + TRIAL_MARGIN, y + TRIAL_MARGIN);
}

// The tiles in which a player has got out by the first of the ports, or with none, to the spot.
static Box goal_tiles(const Design *design, PortSet ports) {
    if (!ports) {
        const TemplateHead *head = &design->head;
        return (Box){head->spot_x, head->spot_y, head->spot_x + 1, head->spot_y + 1};
    }
    const Port port = design_first_port(design, ports);
    const Box lane = port_tiles_in_room(port);
    const int bottom = lane.bottom + (port.side == SIDE_BOTTOM ? CATCH_ROW : 0);
    return (Box){lane.left, bottom - 1, lane.right, bottom};
}

static char *goal_name(const Design *design, PortSet ports) {
    static const char *const sides[] = {
        [SIDE_TOP] = "top", [SIDE_BOTTOM] = "bottom", [SIDE_LEFT] = "left", [SIDE_RIGHT] = "right"};
    if (!ports) {
        return g_strdup("the spot E");
    }
    const Port port = design_first_port(design, ports);
    const Box lane = port_tiles_in_room(port);
    return g_strdup_printf("the %s port at %d:%d", sides[port.side], design->sheet->lines[lane.top],
                           design->sheet->indents[lane.top] + lane.left + 1);
}

bool variant_fault_stuck(VariantProof *proof, Place stuck, const char *goal, const char *why) {
    static const char *const rests[] = {[REST_STANDING] = "resting",
                                        [REST_LADDER] = "on the ladder",
                                        [REST_HANG_LEFT] = "hanging",
                                        [REST_HANG_RIGHT] = "hanging"};
    g_autofree char *cause =
        g_strdup_printf("a player %s here cannot get to %s %s", rests[stuck.rest], goal,
                        why ? why : "unharmed and without tools");
    return trial_fault(&proof->trial, stuck.x - TRIAL_MARGIN, stuck.y - TRIAL_MARGIN, cause);
}

static bool prove_goal(VariantProof *proof, PortSet ports) {
    const Design *design = proof->trial.design;
    const Box room = variant_in_margin((Box){0, 0, design->width, design->height});
    Place stuck;
    const bool has_way =
        prover_all_reach(proof->prover, room, variant_in_margin(goal_tiles(design, ports)), &stuck);
    if (!has_way || !crossings_all_work(proof->prover, room, proof->lifts, design->head.lift_count,
                                        !design_is_floor(design), &stuck)) {
        g_autofree char *goal = goal_name(design, ports);
        return variant_fault_stuck(proof, stuck, goal, has_way ? "before a crusher strikes" : NULL);
    }
    if (proof->on_search) {
        proof->on_search(proof);
    }
    return true;
}

void variant_enter(const VariantProof *proof) {
    const Trial *trial = &proof->trial;
    const Design *design = trial->design;
    prover_set_tiles(proof->prover, trial->tiles);
    enter(proof, design->head.spot_x, design->head.spot_y);
    if (design_is_floor(design)) {
        enter(proof, design->head.start_x, design->head.start_y);
    }
    for (PortSet ports = trial->open; ports; ports &= ports - 1) {
        const Box lane = port_tiles_in_room(design_first_port(design, ports));
        enter(proof, lane.left, lane.top);
    }
    for (int i = 0; proof->ways_in && i < trial->width * trial->height; i++) {
        if (proof->ways_in[i] && !prover_ground(proof->prover)->entered[i]) {
            prover_enter(proof->prover, i % trial->width, i / trial->width);
        }
    }
}

bool variant_lay(VariantProof *proof) {
    trial_lay(&proof->trial);
    if (!placement_check(&proof->trial)) {
        return false;
    }
    variant_enter(proof);
    return true;
}

bool variant_prove(VariantProof *proof) {
    if (!variant_lay(proof)) {
        return false;
    }
    const Trial *trial = &proof->trial;
    for (PortSet ports = trial->open & trial->design->ways_out; ports; ports &= ports - 1) {
        if (!prove_goal(proof, ports)) {
            return false;
        }
    }
    return prove_goal(proof, 0);
}

// The sets come in Gray code order, from all of them open, so that each differs from the last by
// one port and most of the prover's moves still hold.
bool variant_each_set_of(VariantProof *proof, PortSet ports, bool (*check)(VariantProof *)) {
    const PortSet all = design_ports(proof->trial.design);
    PortSet *open = &proof->trial.open;
    *open = all;
    for (unsigned step = 1;; step++) {
        const bool shut_in = all && !*open; // no player gets in without a tool
        if (!shut_in && !check(proof)) {
            return false;
        }
        PortSet rest = ports;
        for (int skip = __builtin_ctz(step); skip > 0 && rest; skip--) {
            rest &= rest - 1;
        }
        if (!rest) {
            return true;
        }
        *open ^= rest & -rest;
    }
}

void variant_give_verdict(VariantProof *proof, GArray *verdicts) {
    Verdict *verdict = &proof->trial.verdict;
    g_array_append_val(verdicts, *verdict);
    verdict->fault = NULL;
    verdict->excused = false;
    verdict->sealed = 0;
}
