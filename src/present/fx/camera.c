#include "present/fx/camera.h"

#include "engine/hash.h"
#include "game/sim/things/ai_senses.h"

#define MAX_LEAD FIXED(36)
#define RUN_PER_LEAD 3 // pixels run for each pixel of lead
#define MAX_LAG_X FIXED(48)
#define LOOK_DISTANCE FIXED(62)
#define FAST_FALL FIXED(5)
#define EASE_TICKS 10     // each tick makes up one part in this many of the lag
#define FORESIGHT_TICKS 3 // of a fast fall, shown ahead
#define WALKING_PACE_PX 8 // a focus that moves farther in a tick has jumped, and is glided after
#define LINGER_TICKS 90   // on a player who has died or left, before watching another

// The screen splits when it cannot hold all that could attack the players, and joins with this
// much to spare, so that it does not split and join at every step.
#define MEET_SPARE_X_PX 64
#define MEET_SPARE_Y_PX 36

// More than a jump, so that hopping on the lowest ground does not change `low`.
#define LOW_SPARE_PX (3 * TILE_PX)

#define SHAKE_RANGE_PX 400
#define SHAKE_TICKS_PER_PX 4

// What a camera is asked to hold: some points, and how they behave.
typedef struct {
    Box spread_px;          // the points themselves
    Box awake_px, sight_px; // as in a Camera
    Fixed run;              // their speed across
    Fixed look;             // how far down they want to see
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
    return (Aim){
        .spread_px = {x, y, x, y}, .sight_px = {x, y, x, y}, .awake_px = box_clipped(awake, floor)};
}

static Aim aim_at_player(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    Aim aim = aim_at_point(&game->plan, fixed_floor(body->x), fixed_floor(body_middle_y(body)));
    const int feet = fixed_floor(body->y);
    aim.sight_px = box_grown((Box){aim.spread_px.left, feet, aim.spread_px.right, feet},
                             fixed_floor(SIGHT_X), fixed_floor(SIGHT_Y));
    if (player->status == PLAYER_ALIVE) {
        aim.run = body->vx;
        // In a long fall, make up the lag and show the landing.
        aim.look = body->vy > FAST_FALL ? body->vy * (EASE_TICKS + FORESIGHT_TICKS)
                                        : player->look_ticks / LOOK_TICKS * LOOK_DISTANCE;
    }
    return aim;
}

// The focus has moved by this much. The picture keeps up with a run, and eases after a jump across
// or any move up or down.
static void glide(Camera *camera, const Aim *aim, int dx_px, int dy_px) {
    const int jump_px = int_abs(dx_px) > WALKING_PACE_PX ? dx_px : 0;
    const Fixed lag_x = int_clamp(camera->lag_x - FIXED(jump_px), -MAX_LAG_X, MAX_LAG_X);
    const Fixed lag_y = camera->lag_y - FIXED(dy_px);
    camera->lag_x = lag_x - lag_x / EASE_TICKS;
    camera->lag_y =
        int_clamp(lag_y + (aim->look - lag_y) / EASE_TICKS, -LOOK_DISTANCE, LOOK_DISTANCE);
    // The lead builds with distance run, so turning on the spot moves nothing.
    camera->lead_x = int_clamp(camera->lead_x + aim->run / RUN_PER_LEAD, -MAX_LEAD, MAX_LEAD);
}

static void follow(Camera *camera, const Aim *aim, bool cut) {
    const int x = (aim->spread_px.left + aim->spread_px.right) / 2;
    const int y = (aim->spread_px.top + aim->spread_px.bottom) / 2;
    if (cut) {
        camera->lead_x = camera->lag_x = camera->lag_y = 0;
        camera->low = false;
    } else {
        glide(camera, aim, x - camera->focus_x_px, y - camera->focus_y_px);
    }
    camera->focus_x_px = x;
    camera->focus_y_px = y;
    camera->awake_px = aim->awake_px;
    camera->sight_px = aim->sight_px;
    const int room_below_px = aim->awake_px.bottom - aim->sight_px.bottom;
    camera->low = room_below_px < TILE_PX + (camera->low ? LOW_SPARE_PX : 0);
    count_down(&camera->shake);
}

// Their own player while alive. After that, whoever it was on, until a moment after they too have
// gone.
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
        follow(camera, &aim, !cameras->placed || subject != camera->subject);
        camera->subject = (uint8_t)subject;

        party.spread_px = i == 0 ? aim.spread_px : box_including(party.spread_px, aim.spread_px);
        party.awake_px = i == 0 ? aim.awake_px : box_including(party.awake_px, aim.awake_px);
        party.sight_px = i == 0 ? aim.sight_px : box_including(party.sight_px, aim.sight_px);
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
    const int spare_x = VIEW_WIDTH_PX - (party.sight_px.right - party.sight_px.left);
    const int spare_y = VIEW_HEIGHT_PX - (party.sight_px.bottom - party.sight_px.top);
    const bool was_apart = cameras->apart;
    cameras->apart = was_apart ? spare_x < MEET_SPARE_X_PX || spare_y < MEET_SPARE_Y_PX
                               : spare_x < 0 || spare_y < 0;
    follow(&cameras->shared, &party, !cameras->placed || was_apart);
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

// Slides a window as little as it can to hold what must be seen, and then to keep within what may
// be.
static Box confined(Box window, const Camera *camera) {
    const Box sight = camera->sight_px;
    const Box limit = camera->awake_px;
    const int width = window.right - window.left;
    const int height = window.bottom - window.top;
    int left = int_min(int_max(window.left, sight.right - width), sight.left);
    int top = int_min(int_max(window.top, sight.bottom - height), sight.top);
    left = int_clamp(left, limit.left, limit.right - width);
    top = int_clamp(top, limit.top, limit.bottom - height);
    return (Box){left, top, left + width, top + height};
}

// Mostly up and down, turning every other tick.
static Box shaken(Box window, const Camera *camera, uint32_t tick) {
    const int reach = (camera->shake + SHAKE_TICKS_PER_PX - 1) / SHAKE_TICKS_PER_PX;
    const int dx = ((int)(hash_mix(0, tick / 2) % 3) - 1) * reach / 2;
    const int dy = tick / 2 % 2 ? reach : -reach;
    return (Box){window.left + dx, window.top + dy, window.right + dx, window.bottom + dy};
}

Box camera_window(const Camera *camera, int height_px, uint32_t tick) {
    const Box limit = camera->awake_px;
    const int width = int_min(VIEW_WIDTH_PX, limit.right - limit.left);
    const int height = int_min(height_px, limit.bottom - limit.top);
    const int left = camera->focus_x_px + (camera->lead_x + camera->lag_x) / FIXED(1) - width / 2;
    const int top = camera->focus_y_px + camera->lag_y / FIXED(1) - height / 2;
    // Confined before the shake too, or a camera pressed against a limit would feel none.
    const Box still = confined((Box){left, top, left + width, top + height}, camera);
    return confined(shaken(still, camera, tick), camera);
}
