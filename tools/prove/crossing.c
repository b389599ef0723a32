#include "tools/prove/crossing.h"

#define LONGEST_WAIT_TICKS 600
#define LONGEST_CHAIN 12 // macros from one shelter to the next

typedef struct {
    Prover *prover;
    Ground *ground;
    Lift crushers[MAX_LIFTS];
    int count;
    bool mirrored; // they keep the time that they would in the mirror image
} Crossing;

static LiftPose pose_at(const Crossing *crossing, Lift lift, uint32_t tick) {
    if (!crossing->mirrored) {
        return lift_pose(&lift, tick);
    }
    const int width = crossing->ground->width;
    lift.x = (uint16_t)(width - lift.x - lift.width);
    lift.travel_x = (int8_t)-lift.travel_x;
    LiftPose pose = lift_pose(&lift, tick);
    const Box box = pose.box;
    pose.box.left = tile_start(width) - box.right;
    pose.box.right = tile_start(width) - box.left;
    pose.dx = (int16_t)-pose.dx;
    return pose;
}

static bool is_in_reach(const Crossing *crossing, Box tiles) {
    for (int i = 0; i < crossing->count; i++) {
        if (box_overlaps(tiles, lift_range(&crossing->crushers[i]))) {
            return true;
        }
    }
    return false;
}

// Whatever a mover stands on counts, since a crusher would drag it away.
static bool is_sheltered(const Crossing *crossing, const Mover *mover) {
    const Box box = body_box(&mover->body);
    return !is_in_reach(crossing, (Box){tile_containing(box.left), tile_containing(box.top),
                                        tile_containing(box.right - FIXED_EPSILON) + 1,
                                        tile_containing(box.bottom) + 1});
}

static bool is_shelter(const Crossing *crossing, Place place) {
    Mover start;
    place_start(place, &crossing->ground->terrain, &start);
    return is_sheltered(crossing, &start);
}

static void run_crushers(const Crossing *crossing, uint32_t tick) {
    Terrain *terrain = &crossing->ground->terrain;
    for (terrain->lift_count = 0; terrain->lift_count < crossing->count; terrain->lift_count++) {
        terrain->lifts[terrain->lift_count] =
            pose_at(crossing, crossing->crushers[terrain->lift_count], tick);
    }
}

// Plays a macro from `*tick` on, and one more tick so that the next can press its buttons afresh.
// Returns where the mover is then, or NOWHERE.
static int play(const Crossing *crossing, int macro, Place start, Mover *mover, uint32_t *tick) {
    Terrain *terrain = &crossing->ground->terrain;
    Attempt attempt = attempt_begin(macro, start, *mover);
    do {
        run_crushers(crossing, (*tick)++);
    } while (attempt_step(&attempt, crossing->ground));
    *mover = attempt.mover;
    const bool harmed = mover_step(mover, terrain, 0, NULL) & MOVER_HARMED;
    terrain->lift_count = 0;
    return harmed || attempt.reliance.cluster != CLUSTER_NONE ? NOWHERE : attempt.end;
}

// Sets out at `tick` with one macro, and follows the search's way from wherever that ends.
static bool gets_across(const Crossing *crossing, Place place, int macro, uint32_t tick) {
    int unused = 0;
    const int distance = prover_distance(crossing->prover, place, &unused);
    Mover mover;
    place_start(place, &crossing->ground->terrain, &mover);
    for (int i = 0; i < LONGEST_CHAIN; i++) {
        const int end = play(crossing, macro, place, &mover, &tick);
        if (end == NOWHERE) {
            return false;
        }
        place = ground_place(crossing->ground, end);
        const int left = prover_distance(crossing->prover, place, &macro);
        if (left <= 0 || (is_sheltered(crossing, &mover) && is_shelter(crossing, place))) {
            return left >= 0 && left < distance;
        }
    }
    return false;
}

static bool can_be_timed(const Crossing *crossing, Place place, int macro) {
    int in_a_row = 0;
    for (uint32_t tick = 0; tick < LONGEST_WAIT_TICKS && in_a_row < 2;
         tick += CROSSING_SLACK_TICKS) {
        in_a_row = gets_across(crossing, place, macro, tick) ? in_a_row + 1 : 0;
    }
    return in_a_row == 2;
}

static bool has_crossing(const Crossing *crossing, Place place, int likeliest_macro) {
    bool found = can_be_timed(crossing, place, likeliest_macro);
    for (int macro = 0; macro < MACRO_COUNT && !found; macro++) {
        found = macro_suits(macro, place.rest) && can_be_timed(crossing, place, macro);
    }
    return found;
}

static bool all_have_crossings(const Crossing *crossing, Box from, Place *stuck) {
    const Ground *ground = crossing->ground;
    for (int i = 0; i < ground->place_count; i++) {
        const Move *move = prover_first_move(crossing->prover, ground->places[i]);
        if (!move || move->reliance.cluster != CLUSTER_NONE ||
            !is_in_reach(crossing, move->touched)) {
            continue;
        }
        *stuck = ground_place(ground, ground->places[i]);
        if (box_contains(from, stuck->x, stuck->y) && is_shelter(crossing, *stuck) &&
            !has_crossing(crossing, *stuck, move->macro)) {
            return false;
        }
    }
    return true;
}

bool crossings_all_work(Prover *prover, Box from, const Lift *lifts, int lift_count,
                        bool mirrored_too, Place *stuck) {
    Crossing crossing = {.prover = prover, .ground = prover_ground(prover)};
    for (int i = 0; i < lift_count; i++) {
        if (lifts[i].kind == LIFT_CRUSHER) {
            crossing.crushers[crossing.count++] = lifts[i];
        }
    }
    if (crossing.count > 0 && !all_have_crossings(&crossing, from, stuck)) {
        return false;
    }
    crossing.mirrored = true;
    return !mirrored_too || crossing.count < 2 || all_have_crossings(&crossing, from, stuck);
}
