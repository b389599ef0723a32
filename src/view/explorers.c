#include "view/explorers.h"

#include "sim/ghost.h"

#define DOORWAY_TICKS 32 // to fade into the exit
#define APEX_SPEED FIXED(1)
#define LASH_OUT_TICKS 3
#define LASH_BACK_TICKS 3
#define HAND_PX 6 // from the explorer's middle to where the lash starts

enum { WHIP_FRAME_RAISED, WHIP_FRAME_CURLED, WHIP_FRAME_STRAIGHT };

const ExplorerLook explorer_looks[MAX_PLAYERS] = {
    {.sprite = SPRITE_EXPLORER1, .tint = TINT(0xFFD04A)},
    {.sprite = SPRITE_EXPLORER2, .tint = TINT(0x58E0D8)},
    {.sprite = SPRITE_EXPLORER3, .tint = TINT(0xFF80C0)},
    {.sprite = SPRITE_EXPLORER4, .tint = TINT(0xA0E850)},
};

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
        return player->mover.body.grounded ? POSE_FLAT : POSE_HURT;
    }
    if (player->whip_ticks > 0) {
        return POSE_WIND_UP + whip_frame(player);
    }
    return player->throw_ticks > 0 ? POSE_THROW : moving_pose(player, tick);
}

static Tint tint_of(const Player *player) {
    if (player->status == PLAYER_EXITED) {
        return tint_dithered(TINT_WHITE,
                             DITHER_FULL - player->status_ticks * DITHER_FULL / DOORWAY_TICKS);
    }
    return player->status == PLAYER_ALIVE && (player->shield_ticks & 4) ? TINT_DANGER : TINT_WHITE;
}

static void paint_explorer(Canvas *canvas, const Player *player, Sprite sprite, uint32_t tick) {
    const int x = fixed_floor(player->mover.body.x);
    const int y = fixed_floor(player->mover.body.y);
    const int facing = player->mover.facing < 0 ? -1 : 1;
    const int pose = pose_of(player, tick);
    canvas->tint = tint_of(player);
    canvas_stand(canvas, sprite, (uint32_t)pose, x, y, facing < 0);
    if (pose >= POSE_WIND_UP && pose < POSE_THROW) {
        const int reach = pose == POSE_WIND_UP ? 0 : HAND_PX + atlas_entries[SPRITE_WHIP].width / 2;
        canvas->tint = TINT_WHITE;
        canvas_stand(canvas, SPRITE_WHIP, (uint32_t)whip_frame(player), x + facing * reach, y,
                     facing < 0);
    }
}

void explorers_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    for (int i = scene->game->run.player_count - 1; i >= 0; i--) {
        const Player *player = &scene->game->players[i];
        if (ghost_is_abroad(scene->game, player)) {
            canvas->tint = tint_dithered(explorer_looks[i].tint, player->ghost.gust_ticks ? 6 : 10);
            canvas_stand(canvas, explorer_looks[i].sprite, POSE_FALL, fixed_floor(player->ghost.x),
                         fixed_floor(player->ghost.y), player->ghost.facing < 0);
        }
        if (player->status != PLAYER_EXITED || player->status_ticks < DOORWAY_TICKS) {
            paint_explorer(canvas, player, explorer_looks[i].sprite,
                           scene->fx->tick + (uint32_t)i * 11);
        }
    }
}
