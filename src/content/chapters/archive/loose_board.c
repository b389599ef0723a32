// The loose board hurts nobody, but creaks under even a walk. A crawl, a jump or felt soles get by.
#include "content/chapters/archive/noise.h"
#include "game/sim/things/trap.h"

#define CREAK_COST 40

static const AiCycle cycle = {
    .warn_ticks = 1,
    .strike_ticks = 14,
    .rest_ticks = 30,
    .strike_event = EVENT_CHIRP,
};

static Player *find_treader(Game *game, const Thing *board) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Mover *mover = &player->mover;
        if (player->status == PLAYER_ALIVE && mover->body.grounded && mover->body.vx != 0 &&
            !mover->crouching && !worn_gives(player, PERK_LIGHT_FOOTED) &&
            box_overlaps(body_box(&board->body), body_box(&mover->body))) {
            return player;
        }
    }
    return NULL;
}

static void think(Game *game, Thing *board) {
    Player *treader = board->phase == AI_IDLE ? find_treader(game, board) : NULL;
    if (treader) {
        trap_of(board)->jolted = true;
        if (!noise_is_muffled(game, board->body.x, board->body.y)) {
            noise_charge(game, treader, CREAK_COST);
        }
    }
    if (trap_run(game, board, &cycle, TRAP_ON_FLOOR, TRAP_NO_TRIGGER) &&
        ai_just_began(board, AI_STRIKE)) {
        noise_make(game, &board->body, NOISE_LOUD);
    }
}

DEFINE_KIND(LOOSE_BOARD) = {
    .text = {.name = "LOOSE BOARD", .entry = "CREAKS EVEN IF YOU WALK. CRAWL OVER IT, OR JUMP."},
    .rules = {.size_px = {14, 4},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_LOOSE_BOARD, .poses = {1, 0, 0, 1}},
};
