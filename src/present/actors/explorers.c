#include "present/actors/explorers.h"

#include "game/sim/player/ghost.h"
#include "game/sim/player/whip.h"
#include "present/ui/widgets.h"

#define DOORWAY_TICKS 32 // to fade into the exit
#define APEX_SPEED FIXED(1)
#define LASH_OUT_TICKS 3
#define LASH_BACK_TICKS (WHIP_SLACK_TICKS + 0)
#define HAND_PX 6 // from the explorer's middle to where the lash starts

#define RIDER_LIFT_PX 5 // clear of the carrier's face

#define GUST_SHOWN_TICKS 16
#define GUST_PUFFS 8

enum { GHOST_FRAME_BLOWING = 3 };
enum { WHIP_FRAME_RAISED, WHIP_FRAME_CURLED, WHIP_FRAME_STRAIGHT };

const Tint explorer_tints[MAX_PLAYERS] = {TINT(0xFFB838), TINT(0x48D8C0), TINT(0xF868B0),
                                          TINT(0xA0E850)};

// Cycles on the ground and on ladders follow the distance covered, so feet do not slide.
static int moving_pose(const Player *player, uint32_t tick) {
    const Mover *mover = &player->mover;
    const Body *body = &mover->body;
    if (mover->mode == MOVER_HANGING) {
        return POSE_HANG;
    }
    if (mover->mode == MOVER_CLIMBING) {
        return POSE_CLIMB + fixed_floor(body->y) / 6 % (POSE_SWIM - POSE_CLIMB);
    }
    if (mover->mode == MOVER_SWIMMING) {
        return POSE_SWIM + (int)(tick / 9 % (POSE_WIND_UP - POSE_SWIM));
    }
    if (!body->grounded) {
        return body->vy < -APEX_SPEED ? POSE_RISE : body->vy > APEX_SPEED ? POSE_FALL : POSE_APEX;
    }
    const int stride = fixed_floor(mover->facing > 0 ? body->x : INT32_MAX - body->x);
    if (mover->crouching) {
        return body->vx ? POSE_CRAWL + stride / 5 % (POSE_LOOK_UP - POSE_CRAWL) : POSE_CROUCH;
    }
    if (body->vx) {
        return POSE_RUN + stride / 9 % (POSE_RISE - POSE_RUN);
    }
    return player->look_ticks < 0 ? POSE_LOOK_UP : POSE_IDLE + (int)(tick / 32 % POSE_RUN);
}

static int whip_frame(const Player *player) {
    if (player->whip_ticks > WHIP_STRIKE_TICKS) {
        return WHIP_FRAME_RAISED;
    }
    const bool straight = player->whip_ticks <= WHIP_STRIKE_TICKS - LASH_OUT_TICKS &&
                          player->whip_ticks > LASH_BACK_TICKS;
    return straight ? WHIP_FRAME_STRAIGHT : WHIP_FRAME_CURLED;
}

static int pose_of(const Player *player, uint32_t tick) {
    if (player->status == PLAYER_EXITED) {
        return POSE_ENTERING;
    }
    if (player->status == PLAYER_DEAD || player->stun_ticks > 0) {
        return player->mover.body.grounded || player->carrier ? POSE_FLAT : POSE_HURT;
    }
    if (player->whip_ticks > 0) {
        return POSE_WIND_UP + whip_frame(player);
    }
    if (player->throw_ticks > 0) {
        return POSE_THROW;
    }
    return player->carrier ? POSE_CROUCH : moving_pose(player, tick);
}

static Tint tint_of(const Scene *scene, const Player *player) {
    if (player->status == PLAYER_EXITED) {
        return tint_dithered(TINT_WHITE,
                             DITHER_FULL - player->status_ticks * DITHER_FULL / DOORWAY_TICKS);
    }
    if (player->status == PLAYER_ALIVE && player->shield_ticks &&
        scene_blinks(scene, player->shield_ticks)) {
        return tint_dithered(TINT(0xFFA0A0), 12);
    }
    return player->burn_ticks ? TINT_SCORCHED : TINT_WHITE;
}

static void draw_explorer(Canvas *canvas, const Scene *scene, int index) {
    const Player *player = &scene->game->players[index];
    const Sprite sprite = explorer_sprite(scene->game, index);
    const Burst *pause = fx_hit_pause(scene->fx, BURST_PLAYER_STRUCK, index, &player->mover.body);
    const int x = pause ? pause->x_px : fixed_floor(player->mover.body.x);
    const int y = pause ? pause->y_px
                        : fixed_floor(player->mover.body.y) - (player->carrier ? RIDER_LIFT_PX : 0);
    const int facing = player->mover.facing < 0 ? -1 : 1;
    const int pose = pause ? POSE_HURT : pose_of(player, scene->fx->tick + (uint32_t)index * 11);
    canvas->tint = tint_of(scene, player);
    canvas_stand(canvas, sprite, (uint32_t)pose, x, y, facing < 0);
    if (pause && scene_allows(scene, OPTION_FLASHES)) {
        canvas->tint = TINT_WHITE;
        canvas_silhouette(canvas, sprite, (uint32_t)pose,
                          x - canvas_entry(canvas, sprite)->width / 2,
                          y - canvas_entry(canvas, sprite)->height, facing < 0);
    }
    if (pose >= POSE_WIND_UP && pose < POSE_THROW) {
        const int reach =
            pose == POSE_WIND_UP ? 0 : HAND_PX + canvas_entry(canvas, SPRITE_WHIP)->width / 2;
        canvas->tint = worn_gives(player, PERK_FIERY_WHIP) ? TINT_DANGER : TINT_WHITE;
        canvas_stand(canvas, SPRITE_WHIP, (uint32_t)whip_frame(player), x + facing * reach, y,
                     facing < 0);
        if (whip_frame(player) == WHIP_FRAME_STRAIGHT && whip_extra_px(player) > 0) {
            canvas_stand(canvas, SPRITE_WHIP, WHIP_FRAME_STRAIGHT,
                         x + facing * (reach + whip_extra_px(player)), y, facing < 0);
        }
    }
}

void explorers_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    for (int i = scene->game->run.player_count - 1; i >= 0; i--) {
        const Player *player = &scene->game->players[i];
        if (player->status != PLAYER_EXITED || player->status_ticks < DOORWAY_TICKS) {
            draw_explorer(canvas, scene, i);
        }
    }
}

// A wheel of puffs that spreads as far as the gust reaches.
static void draw_gust(Canvas *canvas, int x, int y, int age) {
    static const int8_t circle[GUST_PUFFS] = {0, 11, 16, 11, 0, -11, -16, -11};
    const int radius =
        8 + age * (2 * GUST_SHOWN_TICKS - age) * 22 / (GUST_SHOWN_TICKS * GUST_SHOWN_TICKS);
    const uint32_t frame =
        (uint32_t)(age * canvas_entry(canvas, SPRITE_DUST)->frames / GUST_SHOWN_TICKS);
    for (int i = 0; i < GUST_PUFFS; i++) {
        canvas_centre(canvas, SPRITE_DUST, frame, x + circle[i] * radius / 16,
                      y + circle[(i + 2) % GUST_PUFFS] * radius / 16);
    }
}

// A ghost is fainter until it can blow another gust.
void explorers_draw_ghosts(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const Player *player = &scene->game->players[i];
        const Ghost *ghost = &player->ghost;
        if (!ghost_is_abroad(scene->game, player)) {
            continue;
        }
        const uint32_t beat = scene->fx->tick / 8 + (uint32_t)i;
        const int x = fixed_floor(ghost->x);
        const int y = fixed_floor(ghost->y) - int_abs((int)(beat % 6) - 3);
        const bool blowing = GUST_TICKS - ghost->gust_ticks < GUST_SHOWN_TICKS;
        const int solidity = int_min(1 + player->status_ticks - GHOST_RISE_TICKS,
                                     ghost->gust_ticks && !blowing ? 8 : 14);
        const Tint tint = tint_between(explorer_tints[i], TINT_WHITE, 1, 3);
        canvas->tint = tint_dithered(tint, solidity);
        canvas_stand(canvas, SPRITE_GHOST,
                     blowing ? GHOST_FRAME_BLOWING : beat % GHOST_FRAME_BLOWING, x, y,
                     ghost->facing < 0);
        if (blowing) {
            canvas->tint = tint;
            draw_gust(canvas, x, y - TILE_PX / 2, GUST_TICKS - ghost->gust_ticks);
        }
        widget_player_number(canvas, i, x, fixed_floor(ghost->y) - GHOST_NUMBER_RAISE_PX);
    }
}
