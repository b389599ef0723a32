#include "tools/rooms/proof.h"

#include "tools/prove/crossing.h"
#include "tools/rooms/placement.h"

typedef struct {
    Trial trial;
    Prover *prover;
    Lift lifts[TEMPLATE_MAX_LIFTS]; // placed as the prover sees them, in the margin
} Proof;

static Box in_margin(Box box) {
    return (Box){box.left + TRIAL_MARGIN, box.top + TRIAL_MARGIN, box.right + TRIAL_MARGIN,
                 box.bottom + TRIAL_MARGIN};
}

static void enter(const Proof *proof, int x, int y) {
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

static bool prove_goal(Proof *proof, PortSet ports) {
    static const char *const rests[] = {[REST_STANDING] = "resting",
                                        [REST_LADDER] = "on the ladder",
                                        [REST_HANG_LEFT] = "hanging",
                                        [REST_HANG_RIGHT] = "hanging"};
    const Design *design = proof->trial.design;
    const Box room = in_margin((Box){0, 0, design->width, design->height});
    Place stuck;
    const bool has_way =
        prover_all_reach(proof->prover, room, in_margin(goal_tiles(design, ports)), &stuck);
    if (has_way && crossings_all_work(proof->prover, room, proof->lifts, design->head.lift_count,
                                      !design_is_floor(design), &stuck)) {
        return true;
    }
    g_autofree char *goal = goal_name(design, ports);
    g_autofree char *cause =
        g_strdup_printf("a player %s here cannot get to %s %s", rests[stuck.rest], goal,
                        has_way ? "before a crusher strikes" : "unharmed and without tools");
    return trial_fault(&proof->trial, stuck.x - TRIAL_MARGIN, stuck.y - TRIAL_MARGIN, cause);
}

static bool prove_variant(Proof *proof) {
    Trial *trial = &proof->trial;
    const Design *design = trial->design;
    trial_lay(trial);
    if (!placement_check(trial)) {
        return false;
    }
    prover_set_tiles(proof->prover, trial->tiles);
    enter(proof, design->head.spot_x, design->head.spot_y);
    if (design_is_floor(design)) {
        enter(proof, design->head.start_x, design->head.start_y);
    }
    for (PortSet ports = trial->open; ports; ports &= ports - 1) {
        const Box lane = port_tiles_in_room(design_first_port(design, ports));
        enter(proof, lane.left, lane.top);
    }
    for (PortSet ports = trial->open & design->ways_out; ports; ports &= ports - 1) {
        if (!prove_goal(proof, ports)) {
            return false;
        }
    }
    return prove_goal(proof, 0);
}

// Goes through the sets of open ports in Gray code order, from all of them, so that each differs
// from the last by one port and most of the prover's moves still hold. Stops at the first fault.
static void prove_mix(Proof *proof) {
    const PortSet all = design_ports(proof->trial.design);
    PortSet *open = &proof->trial.open;
    *open = all;
    for (unsigned step = 1;; step++) {
        const bool shut_in = all && !*open; // which no floor's room is
        if (!shut_in && !prove_variant(proof)) {
            return;
        }
        PortSet rest = all;
        for (int skip = __builtin_ctz(step); skip > 0 && rest; skip--) {
            rest &= rest - 1;
        }
        if (!rest) {
            return;
        }
        *open ^= rest & -rest;
    }
}

static bool next_mix(const Design *design, int options[DESIGN_MAX_CHOICES]) {
    for (int i = 0; i < design->choice_count; i++) {
        if (++options[i] < design->choices[i].option_count) {
            return true;
        }
        options[i] = 0;
    }
    return false;
}

static void clear_verdict(void *verdict) {
    g_clear_error(&((Verdict *)verdict)->fault);
}

GArray *design_survey(const Design *design) {
    Proof proof = {.trial = trial_new(design)};
    proof.prover = prover_new(proof.trial.width, proof.trial.height);
    for (int i = 0; i < design->head.lift_count; i++) {
        proof.lifts[i] = design->head.lifts[i];
        proof.lifts[i].x += TRIAL_MARGIN;
        proof.lifts[i].y += TRIAL_MARGIN;
    }
    Verdict *verdict = &proof.trial.verdict;
    GArray *verdicts = g_array_new(false, false, sizeof *verdict);
    g_array_set_clear_func(verdicts, clear_verdict);
    do {
        prove_mix(&proof);
        g_array_append_val(verdicts, *verdict);
        verdict->fault = NULL;
        verdict->sealed = 0;
    } while (next_mix(design, verdict->options));
    prover_free(proof.prover);
    g_free(proof.trial.tiles);
    return verdicts;
}

bool design_prove(const Design *design, GError **error) {
    g_autoptr(GArray) verdicts = design_survey(design);
    for (guint i = 0; i < verdicts->len; i++) {
        Verdict *verdict = &g_array_index(verdicts, Verdict, i);
        if (verdict->fault) {
            g_propagate_error(error, g_steal_pointer(&verdict->fault));
            return false;
        }
    }
    return true;
}
