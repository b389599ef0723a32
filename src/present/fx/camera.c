#include "present/fx/camera.h"

#include "game/sim/things/ai_senses.h"
#include "game/sim/versus/versus.h"

#define FAST_FALL FIXED(5)
#define FALL_AHEAD_TICKS 3 // of a fast fall, shown ahead
#define LONG_FALL (4 * TILE_SIZE)
#define LONG_FALL_AHEAD_TICKS 7
#define LINGER_TICKS 90 // on a player who has died or left, before watching another

// The screen splits when it cannot hold all that could attack the players, and joins with this
// much to spare, so that it does not split and join at every step.
#define JOIN_SPARE_X_PX 64
#define JOIN_SPARE_Y_PX 36

// More than a jump, so that hopping on the lowest ground does not change `near_bottom`.
#define BOTTOM_SPARE_PX (3 * TILE_PX)

static CameraTarget target_at(const FloorPlan *plan, int x, int y) {
    const Box floor = {0, 0, plan->width * TILE_PX, plan->height * TILE_PX};
    // The simulation's anchor, but to the pixel, so that the limit moves smoothly.
    const int margin_x = ANCHOR_MARGIN_X * TILE_PX;
    const int margin_y = ANCHOR_MARGIN_Y * TILE_PX;
    const int anchor_x = int_clamp(x, margin_x, floor.right - 1 - margin_x);
    const int anchor_y = int_clamp(y, margin_y, floor.bottom - 1 - margin_y);
    const Box awake = box_grown((Box){anchor_x, anchor_y, anchor_x, anchor_y},
                                AWAKE_TILES_X * TILE_PX, AWAKE_TILES_Y * TILE_PX);
    return (CameraTarget){
        .x_px = x, .y_px = y, .must_show_px = {x, y, x, y}, .limit_px = box_clipped(awake, floor)};
}

static CameraTarget target_of(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    const int x = fixed_floor(body->x);
    const int feet = fixed_floor(body->y);
    CameraTarget target = target_at(&game->plan, x, fixed_floor(body_middle_y(body)));
    target.must_show_px =
        box_grown((Box){x, feet, x, feet}, fixed_floor(SIGHT_X), fixed_floor(SIGHT_Y));
    if (player->status == PLAYER_ALIVE) {
        target.speed_x = body->vx;
        // In a long fall, make up the lag and show the landing.
        const bool is_long = body->y - player->mover.fall_from_y > LONG_FALL;
        const int ahead_ticks = is_long ? LONG_FALL_AHEAD_TICKS : FALL_AHEAD_TICKS;
        target.look_y = body->vy > FAST_FALL ? body->vy * (CAMERA_EASE_TICKS + ahead_ticks)
                                             : player->look_ticks / LOOK_TICKS * CAMERA_MAX_LOOK;
    }
    return target;
}

static void step_camera(Cameras *cameras, int index, const CameraTarget *target, bool cut) {
    if (cut) {
        camera_cut(&cameras->list[index], target);
    } else {
        camera_follow(&cameras->list[index], target);
    }
    const int room_below_px = target->limit_px.bottom - target->must_show_px.bottom;
    const int spare_px = cameras->near_bottom[index] && !cut ? BOTTOM_SPARE_PX : 0;
    cameras->near_bottom[index] = room_below_px < TILE_PX + spare_px;
}

// A camera watches its own player while they live. After that it watches someone else, and moves on
// only a moment after they too have died or left.
static int choose_watched(const Game *game, int owner, int current) {
    const Player *players = game->players;
    if (players[owner].status == PLAYER_ALIVE) {
        return owner;
    }
    if (players[current].status == PLAYER_ALIVE || players[current].status_ticks < LINGER_TICKS) {
        return current;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        if (players[i].status == PLAYER_ALIVE) {
            return i;
        }
    }
    return current;
}

// Steps each player's camera, and returns the target that holds them all.
static CameraTarget follow_players(Cameras *cameras, const Game *game) {
    const int count = game->run.player_count;
    CameraTarget party = {0};
    Box spread = {0};
    for (int i = 0; i < count; i++) {
        const int watched = cameras->placed ? choose_watched(game, i, cameras->watched[i]) : i;
        const CameraTarget target = target_of(game, &game->players[watched]);
        step_camera(cameras, i, &target, !cameras->placed || watched != cameras->watched[i]);
        cameras->watched[i] = (uint8_t)watched;

        const Box point = {target.x_px, target.y_px, target.x_px, target.y_px};
        if (i == 0) {
            party = target;
            spread = point;
            continue;
        }
        spread = box_including(spread, point);
        party.limit_px = box_including(party.limit_px, target.limit_px);
        party.must_show_px = box_including(party.must_show_px, target.must_show_px);
        party.speed_x += target.speed_x;
        party.look_y += target.look_y;
    }
    party.x_px = (spread.left + spread.right) / 2;
    party.y_px = (spread.top + spread.bottom) / 2;
    party.speed_x /= count;
    party.look_y /= count;
    return party;
}

// Every camera shows all of an arena of Versus.
static void hold_still(Cameras *cameras, const FloorPlan *plan) {
    const Box arena = {0, 0, plan->width * TILE_PX, plan->height * TILE_PX};
    const Box middle = {arena.right / 2, arena.bottom / 2, arena.right / 2, arena.bottom / 2};
    const CameraTarget target = {
        .x_px = middle.left, .y_px = middle.top, .must_show_px = middle, .limit_px = arena};
    for (int i = 0; i < COUNT_OF(cameras->list); i++) {
        step_camera(cameras, i, &target, !cameras->placed);
    }
    cameras->apart = false;
    cameras->placed = true;
}

void cameras_step(Cameras *cameras, const Game *game) {
    const FloorPlan *plan = &game->plan;
    if (game_is_versus(game)) {
        hold_still(cameras, plan);
        return;
    }
    const CameraTarget party =
        game->run.player_count > 0
            ? follow_players(cameras, game)
            : target_at(plan, plan->entrance_x * TILE_PX, plan->entrance_y * TILE_PX);
    const int spare_x = VIEW_WIDTH_PX - (party.must_show_px.right - party.must_show_px.left);
    const int spare_y = VIEW_HEIGHT_PX - (party.must_show_px.bottom - party.must_show_px.top);
    const bool was_apart = cameras->apart;
    cameras->apart = was_apart ? spare_x < JOIN_SPARE_X_PX || spare_y < JOIN_SPARE_Y_PX
                               : spare_x < 0 || spare_y < 0;
    step_camera(cameras, SHARED_CAMERA, &party, !cameras->placed || was_apart);
    cameras->placed = true;
}

void cameras_shake(Cameras *cameras, int x_px, int y_px, int ticks) {
    for (int i = 0; i < COUNT_OF(cameras->list); i++) {
        camera_shake(&cameras->list[i], x_px, y_px, ticks);
    }
}
