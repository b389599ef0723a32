#include "fx/camera.h"

#include "core/hash.h"

#define MAX_LEAD FIXED(36)
#define MAX_LAG_X FIXED(48)
#define LOOK_DISTANCE FIXED(84)
#define FAST_FALL FIXED(5)
#define EASE_TICKS 10
#define WALKING_PACE_PX 8 // a focus that moves farther in a tick has jumped, and is glided after
#define LINGER_TICKS 90   // on a player who has died or left, before watching another

// The gap between the two keeps the screen from splitting and joining at every step.
#define PART_X_PX 340
#define PART_Y_PX 160
#define MEET_X_PX 240
#define MEET_Y_PX 104
// What the shared camera may add to PART_Y_PX and still keep to what is awake.
#define SHARED_SLACK_Y_PX (2 * AWAKE_TILES_Y * TILE_PX - VIEW_HEIGHT_PX)

#define SHAKE_RANGE_PX 400
#define SHAKE_TICKS_PER_PX 4

// What a camera is asked to hold: the box round some points, and how they behave.
typedef struct {
    Box spread_px, awake_px;
    Fixed run, look;
} Aim;

static Aim aim_at_point(const FloorPlan *plan, int x, int y) {
    const Box floor = {0, 0, plan->width * TILE_PX, plan->height * TILE_PX};
    // The simulation's anchor, but to the pixel, so that the limit moves smoothly.
    const int margin_x = ANCHOR_MARGIN_X * TILE_PX;
    const int margin_y = ANCHOR_MARGIN_Y * TILE_PX;
    const int anchor_x = int_clamp(x, margin_x, floor.right - 1 - margin_x);
    const int anchor_y = int_clamp(y, margin_y, floor.bottom - 1 - margin_y);
    const Box awake = box_grown((Box){anchor_x, anchor_y, anchor_x, anchor_y},
                                AWAKE_TILES_X * TILE_PX, AWAKE_TILES_Y * TILE_PX);
    return (Aim){.spread_px = {x, y, x, y}, .awake_px = box_clipped(awake, floor)};
}

static Aim aim_at_player(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    Aim aim = aim_at_point(&game->plan, fixed_floor(body->x), fixed_floor(body_middle_y(body)));
    if (player->status == PLAYER_ALIVE) {
        aim.run = body->vx;
        // In a long fall, make up the lag and show the landing.
        aim.look = body->vy > FAST_FALL ? body->vy * (EASE_TICKS + 3)
                                        : player->look_ticks / LOOK_TICKS * LOOK_DISTANCE;
    }
    return aim;
}

static void follow(Camera *camera, const Aim *aim, Fixed max_lag_y, bool cut) {
    const int x = (aim->spread_px.left + aim->spread_px.right) / 2;
    const int y = (aim->spread_px.top + aim->spread_px.bottom) / 2;
    if (cut) {
        camera->lead_x = camera->lag_x = camera->lag_y = 0;
    } else {
        const int moved_x = x - camera->focus_x_px;
        const int jump_x = int_abs(moved_x) > WALKING_PACE_PX ? moved_x : 0;
        const Fixed lag_x = int_clamp(camera->lag_x - FIXED(jump_x), -MAX_LAG_X, MAX_LAG_X);
        const Fixed lag_y = camera->lag_y - FIXED(y - camera->focus_y_px);
        camera->lag_x = lag_x - lag_x / EASE_TICKS;
        camera->lag_y = int_clamp(lag_y + (aim->look - lag_y) / EASE_TICKS, -max_lag_y, max_lag_y);
        // The lead builds with distance run, so turning on the spot moves nothing.
        camera->lead_x = int_clamp(camera->lead_x + aim->run / 3, -MAX_LEAD, MAX_LEAD);
    }
    camera->focus_x_px = x;
    camera->focus_y_px = y;
    camera->awake_px = aim->awake_px;
    count_down(&camera->shake);
}

static int choose_subject(const Game *game, int owner, int current) {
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

// Steps each player's camera, and returns what one camera would need to hold them all.
static Aim follow_players(Cameras *cameras, const Game *game) {
    const int count = game->run.player_count;
    Aim party = {0};
    for (int i = 0; i < count; i++) {
        Camera *camera = &cameras->own[i];
        const int subject = cameras->placed ? choose_subject(game, i, camera->subject) : i;
        const Aim aim = aim_at_player(game, &game->players[subject]);
        follow(camera, &aim, LOOK_DISTANCE, !cameras->placed || subject != camera->subject);
        camera->subject = (uint8_t)subject;

        party.spread_px = i == 0 ? aim.spread_px : box_including(party.spread_px, aim.spread_px);
        party.awake_px = i == 0 ? aim.awake_px : box_including(party.awake_px, aim.awake_px);
        party.run += aim.run;
        party.look += aim.look;
    }
    party.run /= count;
    party.look /= count;
    return party;
}

void cameras_step(Cameras *cameras, const Game *game) {
    const FloorPlan *plan = &game->plan;
    const Aim party = game->run.player_count > 0 ? follow_players(cameras, game)
                                                 : aim_at_point(plan, plan->entrance_x * TILE_PX,
                                                                plan->entrance_y * TILE_PX);
    const int width = party.spread_px.right - party.spread_px.left;
    const int height = party.spread_px.bottom - party.spread_px.top;
    const bool was_apart = cameras->apart;
    cameras->apart = was_apart ? width > MEET_X_PX || height > MEET_Y_PX
                               : width > PART_X_PX || height > PART_Y_PX;

    // The wider the party, the less the camera may stray from its middle.
    Camera *shared = &cameras->shared;
    const Fixed slack_y = FIXED(int_max(SHARED_SLACK_Y_PX - height, 0)) / 2;
    const Fixed slack_x = FIXED(int_max(PART_X_PX - width, 0)) / 2;
    follow(shared, &party, int_min(slack_y, LOOK_DISTANCE), !cameras->placed || was_apart);
    shared->lead_x = int_clamp(shared->lead_x, -slack_x, slack_x);
    cameras->placed = true;
}

static void shake(Camera *camera, int x_px, int y_px, int ticks) {
    const int distance =
        int_max(int_abs(x_px - camera->focus_x_px), int_abs(y_px - camera->focus_y_px));
    const int felt = ticks * (SHAKE_RANGE_PX - distance) / SHAKE_RANGE_PX;
    camera->shake = (uint8_t)int_max(camera->shake, felt);
}

void cameras_shake(Cameras *cameras, int x_px, int y_px, int ticks) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        shake(&cameras->own[i], x_px, y_px, ticks);
    }
    shake(&cameras->shared, x_px, y_px, ticks);
}

Box camera_window(const Camera *camera, int height_px, uint32_t tick) {
    const Box limit = camera->awake_px;
    const int width = int_min(VIEW_WIDTH_PX, limit.right - limit.left);
    const int height = int_min(height_px, limit.bottom - limit.top);

    const int reach = (camera->shake + SHAKE_TICKS_PER_PX - 1) / SHAKE_TICKS_PER_PX;
    const int shake_x = ((int)(hash_mix(0, tick / 2) % 3) - 1) * reach / 2;
    const int shake_y = tick & 2 ? reach : -reach;

    // Held inside the limit before the shake too, or a camera pressed against it would feel none.
    const int x = camera->focus_x_px + (camera->lead_x + camera->lag_x) / FIXED(1) - width / 2;
    const int y = camera->focus_y_px + camera->lag_y / FIXED(1) - height / 2;
    const int last_x = limit.right - width;
    const int last_y = limit.bottom - height;
    const int left = int_clamp(int_clamp(x, limit.left, last_x) + shake_x, limit.left, last_x);
    const int top = int_clamp(int_clamp(y, limit.top, last_y) + shake_y, limit.top, last_y);
    return (Box){left, top, left + width, top + height};
}
