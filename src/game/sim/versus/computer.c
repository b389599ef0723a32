#include "game/sim/versus/computer.h"

#include "engine/hash.h"
#include "game/sim/player/whip.h"
#include "game/sim/things/kind.h"
#include "game/sim/versus/route.h"
#include "game/sim/versus/versus.h"

#define WIND_UP_TICKS (WHIP_TICKS - WHIP_STRIKE_TICKS)
#define WHIP_RANGE FIXED(29)
#define WHIP_HEIGHT FIXED(12)
#define CLOSE_ENOUGH FIXED(18)
#define BOMB_DANGER (7 * TILE_SIZE / 2)
#define BOMB_LEAST_RANGE (5 * TILE_SIZE)
#define BOMB_MOST_RANGE (9 * TILE_SIZE)
#define SHIELD_WORTH FIXED(2) // of distance, for each tick that a rival cannot be hurt

// Chances are out of 256.
typedef struct {
    uint8_t think_ticks; // between decisions
    uint8_t dawdle;      // the chance, at each, of standing still until the next
    uint8_t whip;        // the chance, on each tick that a rival is in range
    uint8_t dodge;       // the chance, on each tick that a rival winds up, of jumping at them
    uint8_t bomb;        // the chance, on each tick that a rival is at the right distance
    bool looks_ahead; // it aims where a rival will be, waits out their shield, and runs from bombs
} Skill;

static const Skill skills[LEVEL_COUNT] = {
    [LEVEL_EASY] = {.think_ticks = 14, .dawdle = 56, .whip = 20, .bomb = 1},
    [LEVEL_HARD] =
        {.think_ticks = 6, .dawdle = 6, .whip = 110, .dodge = 50, .bomb = 2, .looks_ahead = true},
};

// One tick of one computer player.
typedef struct {
    const Game *game;
    Computer *computer;
    const Skill *skill;
    const Player *self, *rival; // the rival most worth going for; NULL if none is left
    int seat;
    uint32_t luck; // a byte for each use
} Turn;

enum { LUCK_DAWDLE, LUCK_WHIP, LUCK_DODGE, LUCK_BOMB };

static bool chances(const Turn *turn, int use, uint8_t chance) {
    return (uint8_t)(turn->luck >> 8 * use) < chance;
}

static Fixed distance_to(const Body *body, Fixed x, Fixed y) {
    return int_abs(body->x - x) + int_abs(body->y - y);
}

static bool is_live_rival(const Turn *turn, int other) {
    return turn->game->players[other].status == PLAYER_ALIVE &&
           versus_are_rivals(&turn->game->versus, turn->seat, other);
}

// The search starts from its own seat, so that ties favour none.
static const Player *choose_rival(const Turn *turn) {
    const Player *best = NULL;
    Fixed least = INT32_MAX;
    const int count = turn->game->run.player_count;
    for (int i = 1; i < count; i++) {
        const int other = (turn->seat + i) % count;
        const Player *rival = &turn->game->players[other];
        const Fixed cost =
            distance_to(&turn->self->mover.body, rival->mover.body.x, rival->mover.body.y) +
            turn->skill->looks_ahead * rival->shield_ticks * SHIELD_WORTH;
        if (cost < least && is_live_rival(turn, other)) {
            best = rival;
            least = cost;
        }
    }
    return best;
}

static void head_for(const Turn *turn, Fixed x, Fixed y) {
    route_choose(turn->game, turn->computer, &turn->self->mover, x, y);
}

// Goes to the ledge that is farthest from a danger, but not much nearer to it than to itself.
static void flee(const Turn *turn, Fixed from_x, Fixed from_y) {
    const VersusMap *map = &turn->game->versus.round.map;
    const Body danger = {.x = from_x, .y = from_y};
    Body best = danger;
    Fixed most = INT32_MIN;
    for (int i = 0; i < map->ledge_count; i++) {
        const Ledge *ledge = &map->ledges[i];
        const Fixed x = tile_middle((ledge->left + ledge->right) / 2);
        const Fixed y = tile_start(ledge->row + 1);
        const Fixed merit =
            3 * distance_to(&danger, x, y) - 2 * distance_to(&turn->self->mover.body, x, y);
        if (merit > most) {
            best = (Body){.x = x, .y = y};
            most = merit;
        }
    }
    head_for(turn, best.x, best.y);
}

// The nearest of interest: a lit bomb, or else a creature.
static const Thing *look_about(const Turn *turn) {
    const Thing *found = NULL;
    const Box near = box_grown(body_box(&turn->self->mover.body), BOMB_DANGER, BOMB_DANGER);
    EACH_THING_IN (thing, (Things *)&turn->game->things, near) {
        if (thing->kind == kind_for(JOB_BOMB)) {
            return thing;
        }
        found = thing_is_creature(thing) ? thing : found;
    }
    return found;
}

// Where a body will be when a whip that starts now lands, from where the whipper will be.
static Body whip_offset(const Turn *turn, const Body *target) {
    const Body *self = &turn->self->mover.body;
    const int ticks = turn->skill->looks_ahead * WIND_UP_TICKS;
    return (Body){.x = target->x - self->x + (target->vx - self->vx) * ticks,
                  .y = target->y - self->y + (target->vy - self->vy) * ticks};
}

static unsigned toward(Fixed dx) {
    return dx < 0 ? MOVE_LEFT : MOVE_RIGHT;
}

// 0 if it is out of range.
static unsigned whip_at(const Turn *turn, const Body *target) {
    const Body offset = whip_offset(turn, target);
    const bool in_range = int_abs(offset.x) <= WHIP_RANGE + FIXED(whip_extra_px(turn->self)) &&
                          int_abs(offset.y) <= WHIP_HEIGHT;
    return in_range && !turn->self->held && turn->self->whip_ticks == 0
               ? toward(offset.x) | INPUT_WHIP
               : 0;
}

// Chooses where to go. Returns any blow at a creature that is in the way.
static unsigned decide(const Turn *turn) {
    const Game *game = turn->game;
    const Body *self = &turn->self->mover.body;
    const Thing *near = look_about(turn);
    const Thing *idol = things_find((Things *)&game->things, game->versus.round.idol);
    const bool is_bomb = near && near->kind == kind_for(JOB_BOMB);
    turn->computer->think_ticks = turn->skill->think_ticks;
    if (is_bomb && turn->skill->looks_ahead) {
        flee(turn, near->body.x, near->body.y);
    } else if (!turn->rival || chances(turn, LUCK_DAWDLE, turn->skill->dawdle)) {
        turn->computer->hop.kind = HOP_NONE;
        turn->computer->run = 0;
    } else if (versus_is_sudden_death(game) &&
               self->y > tile_start(VERSUS_HEIGHT - game->versus.round.lava_rows - 4)) {
        flee(turn, self->x, tile_start(2 * VERSUS_HEIGHT));
    } else if (idol && idol->holder == turn->seat + 1) {
        flee(turn, turn->rival->mover.body.x, turn->rival->mover.body.y);
    } else if (idol && (!idol->holder || is_live_rival(turn, idol->holder - 1))) {
        head_for(turn, idol->body.x, idol->body.y);
    } else {
        head_for(turn, turn->rival->mover.body.x, turn->rival->mover.body.y);
    }
    return near && !is_bomb ? whip_at(turn, &near->body) : 0;
}

// Any blow at the rival, with the way to face for it.
static unsigned attack(const Turn *turn) {
    const Body *rival = &turn->rival->mover.body;
    const bool open = !turn->skill->looks_ahead || turn->rival->shield_ticks <= WIND_UP_TICKS;
    const unsigned whip =
        open && chances(turn, LUCK_WHIP, turn->skill->whip) ? whip_at(turn, rival) : 0;
    const Fixed dx = rival->x - turn->self->mover.body.x;
    const bool lobs = turn->self->bombs > 0 && chances(turn, LUCK_BOMB, turn->skill->bomb) &&
                      int_abs(dx) >= BOMB_LEAST_RANGE && int_abs(dx) <= BOMB_MOST_RANGE &&
                      rival->y >= turn->self->mover.body.y;
    return lobs ? toward(dx) | INPUT_BOMB : whip;
}

// On level ground with the rival, it stops at whipping distance, and may jump over their whip.
static void fence(const Turn *turn) {
    const Body *self = &turn->self->mover.body;
    const Body *rival = &turn->rival->mover.body;
    Computer *computer = turn->computer;
    if (route_is_hopping(computer) || !self->grounded ||
        int_abs(rival->y - self->y) > WHIP_HEIGHT || turn->self->held) {
        return;
    }
    const Fixed dx = rival->x - self->x;
    if (turn->rival->whip_ticks > WHIP_STRIKE_TICKS && int_abs(dx) <= 2 * CLOSE_ENOUGH &&
        chances(turn, LUCK_DODGE, turn->skill->dodge)) {
        computer->hop = (Hop){.kind = HOP_JUMP, .column = (uint8_t)tile_containing(rival->x)};
        computer->take_off = 0;
    } else if (int_abs(dx) <= CLOSE_ENOUGH && computer->run == int_sign(dx) &&
               !turn->game->versus.round.idol) {
        computer->run = 0;
    }
}

// The route table does not cover being knocked against a wall or onto a ledge's lip.
static unsigned scramble(const Player *self, unsigned buttons) {
    const Mover *mover = &self->mover;
    const bool blocked = (buttons & self->input & (MOVE_LEFT | MOVE_RIGHT)) && mover->body.vx == 0;
    const bool jumps = mover->mode == MOVER_HANGING || (blocked && !mover_is_airborne(mover));
    return mover->rising || (jumps && !mover->jump_held) ? MOVE_JUMP : 0;
}

Input computer_play(const Game *game, Computer *computer, int seat) {
    const Player *self = &game->players[seat];
    if (self->status != PLAYER_ALIVE || self->stun_ticks > 0 || self->carrier) {
        *computer = (Computer){.level = computer->level};
        return self->carrier && !(self->input & MOVE_JUMP) ? MOVE_JUMP : 0;
    }
    Turn turn = {.game = game,
                 .computer = computer,
                 .skill = &skills[computer->level],
                 .self = self,
                 .seat = seat,
                 .luck = hash_place(game->plan.seed, (int)game->floor_ticks, seat)};
    turn.rival = choose_rival(&turn);
    count_down(&computer->think_ticks);
    unsigned blow = computer->think_ticks == 0 && !route_is_hopping(computer) ? decide(&turn) : 0;
    if (turn.rival) {
        fence(&turn);
        blow = blow ? blow : attack(&turn);
    }
    unsigned buttons = route_follow(game, computer, &self->mover);
    if (!route_is_hopping(computer)) {
        buttons |= scramble(self, buttons);
    }
    if (blow && !(buttons & MOVE_DOWN) && !(self->input & (INPUT_WHIP | INPUT_BOMB))) {
        buttons = (buttons & MOVE_JUMP) | blow;
    }
    return (Input)buttons;
}
