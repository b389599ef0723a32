// How hard each room is. Intensity follows the floor's curve along the
// critical path, with breaks at checkpoints; heat spreads it to the side rooms.
#include "game/gen/dice.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define TOOTH_ROOMS 4
#define HOT_ROOMS 2
#define HEAT_A_STEP 3    // how fast it may rise from the entrance
#define TEMPTING_ROOMS 6 // at least, of those on the path
#define SIDE_ROOMS_TO_A_PRIZE 8
#define LONGEST_PATH_WITHOUT_STATIONS 12

// What a place is worth for a checkpoint, beside the rise in intensity after it.
#define MERIT_BY_A_CHALLENGE 3
#define MERIT_OF_A_SMALL_ROOM 20

static int curve_intensity(const FloorSpec *spec, int step, int last_step) {
    const int range = spec->peak - REST_INTENSITY;
    switch ((Curve)spec->curve) {
    case CURVE_SAWTOOTH: // each tooth is taller than the last
        return REST_INTENSITY + range * (step % TOOTH_ROOMS) * (last_step + step) /
                                    ((TOOTH_ROOMS - 1) * 2 * last_step);
    case CURVE_PLATEAU:
        return REST_INTENSITY + int_min(range, 3 * range * step / last_step);
    case CURVE_INVERSE:
        return spec->peak - range * step / last_step;
    case CURVE_LINEAR:
        break;
    }
    return REST_INTENSITY + (range * step + last_step / 2) / last_step;
}

static Room *path_room(FloorPlan *plan, int step) {
    return &plan->rooms[plan->path[step]];
}

static void prefer_role(Room *room, Role role) {
    if (room->template == 0) {
        room->role = (uint8_t)role;
    }
}

// A checkpoint belongs before a spike in difficulty or after something new, and in a
// small room, since its room is left empty.
static int checkpoint_merit(FloorPlan *plan, int step) {
    const Room *room = path_room(plan, step);
    const Room *next = path_room(plan, step + 1);
    const int challenges =
        role_is_challenge(next->role) + role_is_challenge(path_room(plan, step - 1)->role);
    return next->intensity - room->intensity + MERIT_BY_A_CHALLENGE * challenges +
           MERIT_OF_A_SMALL_ROOM * room_is_one_cell(room);
}

// The step of the checkpoint that follows the one at `last`, or 0 if the exit is near enough.
static int next_checkpoint(FloorPlan *plan, int last) {
    int best = 0;
    int seconds = 0;
    for (int step = last + 1; step < plan->path_length; step++) {
        seconds += pacing_seconds(path_room(plan, step - 1));
        if (seconds > CHECKPOINT_MAX_SECONDS) {
            return best;
        }
        if (seconds >= CHECKPOINT_MIN_SECONDS && step + 1 < plan->path_length &&
            !role_is_challenge(path_room(plan, step)->role) &&
            (best == 0 || checkpoint_merit(plan, step) > checkpoint_merit(plan, best))) {
            best = step;
        }
    }
    return 0;
}

static void pace_path(FloorPlan *plan) {
    const int last_step = plan->path_length - 1;
    for (int step = 1; step <= last_step; step++) {
        Room *room = path_room(plan, step);
        room->intensity = (uint8_t)curve_intensity(&plan->spec, step, last_step);
    }
    for (int step = next_checkpoint(plan, 0); step != 0; step = next_checkpoint(plan, step)) {
        Room *room = path_room(plan, step);
        room->intensity = REST_INTENSITY;
        room->spot = TILE_CHECKPOINT;
        prefer_role(room, ROLE_REST);
    }
    path_room(plan, 0)->intensity = REST_INTENSITY;
    prefer_role(path_room(plan, 0), ROLE_GATEWAY);
    prefer_role(path_room(plan, last_step), ROLE_GATEWAY);
}

static void spread_heat(FloorPlan *plan) {
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        const int step = int_min(room->steps, plan->path_length - 1);
        const int heat = room->on_path ? room->intensity : path_room(plan, step)->intensity + 1;
        const bool quiet = room->spot == TILE_CHECKPOINT || room->role == ROLE_SHOP;
        // The first room is empty, and the next ones are gentle.
        room->heat =
            quiet ? 0 : (uint8_t)int_min(int_min(heat, MAX_HEAT), HEAT_A_STEP * room->steps);
    }
    const Shuffle order = dice_shuffle(plan->room_count);
    for (int i = 0, hot = 0; i < plan->room_count && hot < HOT_ROOMS; i++) {
        Room *room = &plan->rooms[shuffle_at(order, i)];
        if (!room->on_path && room->steps > 2 && room->heat > 0 && room->heat < MAX_HEAT) {
            room->heat = MAX_HEAT;
            hot++;
        }
    }
}

// Stations go in side rooms: supplies early, and healing late, when each is most wanted.
static void place_stations(FloorPlan *plan) {
    Room *early = NULL;
    Room *late = NULL;
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        if (room->spot == TILE_AIR && (room->role == ROLE_SHOP || room->role == ROLE_SECRET)) {
            room->spot = room->role == ROLE_SHOP ? TILE_SLOT_SUPPLIES : TILE_SLOT_HEALING;
        } else if (room->spot == TILE_AIR && !room->on_path) {
            if (!early || room->steps < early->steps) {
                early = room;
            }
            if (!late || room->steps > late->steps) {
                late = room;
            }
        }
    }
    if (late && plan->path_length > LONGEST_PATH_WITHOUT_STATIONS) {
        early->spot = TILE_SLOT_SUPPLIES;
        late->spot = TILE_SLOT_HEALING;
    }
}

// Prizes are spread evenly along the path, with a few off it.
static void place_prizes(FloorPlan *plan) {
    const int gap = int_max(1, plan->path_length / TEMPTING_ROOMS);
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        room->tempts = room->role != ROLE_SHOP &&
                       (room->on_path ? room->steps % gap == 0 : i % SIDE_ROOMS_TO_A_PRIZE == 0);
    }
}

void pacing_apply(FloorPlan *plan) {
    if (plan->path_length > 1) {
        pace_path(plan);
        spread_heat(plan);
        place_stations(plan);
        place_prizes(plan);
    }
}
