#include "game/sim/game.h"

#include "engine/hash.h"
#include "game/chapter.h"
#include "game/sim/feature.h"
#include "game/sim/floor/clock.h"
#include "game/sim/floor/descent.h"
#include "game/sim/floor/exits.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/character.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/hands.h"
#include "game/sim/reactions/solid.h"
#include "game/sim/things/motion.h"
#include "game/sim/things/wake.h"
#include "game/sim/versus/versus.h"

#define RETURNING_HEALTH 4 // at least

#define MOURNING_TICKS 50
#define COUNTDOWN_TICKS (15 * TICKS_PER_SECOND)

_Static_assert(ARRIVING_TICKS > PLAN_STAGES + 9, "arriving has a tick for each of a 3x3 of chunks");

static void set_phase(Game *game, GamePhase phase) {
    game->phase = (uint8_t)phase;
    game->phase_ticks = 0;
    game->countdown_ticks = 0;
}

void game_start_floor(Game *game) {
    set_phase(game, PHASE_ARRIVING);
    game->floor_ticks = 0;
    game->keys = 0;
    game->side_exit_lead = 0;
    ZERO(game->descent);
    ZERO(game->chain);
    game->wake_again = game->waking_again = false;
    game->checkpoint_x = game->checkpoint_y = 0;
    ZERO(game->awake);
    ZERO(game->things);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        game->players[i].held = 0; // handles start again with the pool
    }
    ZERO(game->store);
    ZERO(game->changed_tiles);
    ZERO(game->liquids);
    ZERO(game->floor_event);
    ZERO(game->arena);
    ZERO(game->spots_taken);
    game->returning = false;
    const bool hidden = game->to_hidden_floor;
    game->to_hidden_floor = false;
    if (game_is_versus(game)) {
        versus_plan_round(game);
    } else {
        ZERO(game->versus);
        plan_start(&game->plan, game->run.seed,
                   hidden ? floor_id(RUN_HIDDEN, 1) : run_floor(&game->run));
    }
    spawn_table_build(game);
}

void game_start(Game *game, RunSetup setup) {
    game->run = setup;
    game->run.assist |= setup.mode == RUN_TUTORIAL; // a death does not end the lesson
    game->run_ticks = 0;
    game->rng.state = (uint64_t)hash_mix(setup.seed, 1) << 32 | hash_mix(setup.seed, 2);
    ZERO(game->players);
    ZERO(game->story);
    ZERO(game->clock);
    game->to_hidden_floor = false;
    ZERO(game->minimap);
    for (int i = 0; i < setup.player_count; i++) {
        Player *player = &game->players[i];
        player->status = PLAYER_ALIVE;
        character_equip(player, setup.mode == RUN_TUTORIAL ? 0 : setup.characters[i]);
        player->idle_ticks = IDLE_TICKS; // until they show that they are there
    }
    game_start_floor(game);
}

// Finds where each lift near a player is now. In Calm, crushers stay in their housings.
static void move_lifts(Game *game) {
    Terrain *terrain = &game->terrain;
    terrain->lift_count = 0;
    for (int i = 0; i < game->plan.lift_count; i++) {
        const Lift *lift = &game->plan.lifts[i];
        const Box range = box_grown(lift_range(lift), 2, 2);
        bool near = false;
        for (int j = 0; j < MAX_PLAYERS; j++) {
            near |= box_overlaps(range, game->awake[j]);
        }
        if (near && !(game->run.calm && lift->kind == LIFT_CRUSHER)) {
            const LiftPose pose = lift_pose(lift, game->floor_ticks);
            terrain->lifts[terrain->lift_count++] = pose;
            if (pose.arrived && pose.kind == LIFT_CRUSHER) {
                events_add(&game->events, EVENT_CRASH, 0, (pose.box.left + pose.box.right) / 2,
                           pose.box.bottom);
            }
        }
    }
}

static void place_players(Game *game) {
    const FloorPlan *plan = &game->plan;
    const bool at_checkpoint = game->checkpoint_x != 0;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (game->returning) {
            player->health = (uint8_t)int_max(player->health, RETURNING_HEALTH);
        }
        explorer_enter(game, player, at_checkpoint ? game->checkpoint_x : plan->entrance_x,
                       at_checkpoint ? game->checkpoint_y : plan->entrance_y);
        hands_bring_out(game, player);
    }
}

static void begin_play(Game *game) {
    stream_step(game, true);
    wake_step(game);
    move_lifts(game);
    set_phase(game, PHASE_PLAYING);
    game->enemies_frozen = game->run.player_count > 0;
    if (game->run.player_count > 0 && !game->returning && !game_is_versus(game)) {
        clock_begin(game);
        arena_begin(game);
        EACH_FEATURE_HOOK (on_floor_start) {
            on_floor_start(game);
        }
        minimap_begin(game);
        events_add(&game->events, EVENT_FLOOR_START, 0, 0, 0);
    }
}

// One short stage a tick: the plan, then the chunks, then the things.
static void arrive(Game *game) {
    FloorPlan *plan = &game->plan;
    if (plan->stage < PLAN_STAGES) {
        plan_advance(plan);
    } else if (game->phase_ticks == PLAN_STAGES + 1) {
        if (!game->returning) {
            floor_event_choose(game);
            tilemap_reset(&game->terrain.map, plan->width, plan->height);
        }
        if (game_is_versus(game)) {
            versus_place_players(game);
        } else {
            place_players(game);
        }
    } else if (game->phase_ticks < ARRIVING_TICKS) {
        stream_step(game, false);
    } else {
        begin_play(game);
    }
}

static void end_run(Game *game, GamePhase phase) {
    set_phase(game, phase);
    events_add(&game->events, EVENT_RUN_OVER, 0, 0, 0);
}

void game_give_up(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status != PLAYER_DEAD) {
            player->health = 0;
            player->cause = CAUSE_GAVE_UP;
            explorer_set_status(game, player, PLAYER_DEAD);
        }
    }
    end_run(game, PHASE_LOST);
}

Ending game_ending(const Game *game) {
    return chapter_is_side(game->plan.spec.chapter) ? ENDING_TRUE : ENDING_USUAL;
}

void game_leave_floor(Game *game) {
    explorer_bring_stragglers(game);
    floor_event_leave(game);
    exits_take_fork(game);
    set_phase(game, PHASE_LEAVING);
}

static void run_countdown(Game *game) {
    if (game->countdown_ticks == 0) {
        game->countdown_ticks = COUNTDOWN_TICKS;
    } else if (--game->countdown_ticks == 0) {
        game_leave_floor(game);
    } else if (game->countdown_ticks % TICKS_PER_SECOND == 0) {
        events_add(&game->events, EVENT_COUNTDOWN, game->countdown_ticks / TICKS_PER_SECOND, 0, 0);
    }
}

bool game_may_give_up(const Game *game) {
    if (game_is_versus(game)) {
        return false;
    }
    int idle = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && player->idle_ticks >= IDLE_TICKS) {
            idle++;
        } else if (player->status != PLAYER_DEAD) {
            return false;
        }
    }
    return idle > 0;
}

// The console never says that a player has gone, so nothing here waits for an idle one.
static void judge(Game *game) {
    int alive = 0;
    int active = 0;
    int exited = 0;
    int since_last_death = UINT16_MAX;
    bool dead_asks = false;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        alive += player->status == PLAYER_ALIVE;
        active += player->status == PLAYER_ALIVE && player->idle_ticks < IDLE_TICKS;
        exited += player->status == PLAYER_EXITED;
        since_last_death = int_min(
            since_last_death, player->status == PLAYER_DEAD ? player->status_ticks : UINT16_MAX);
        dead_asks |= ghost_is_abroad(game, player) && player->ghost.give_up_ticks >= GIVE_UP_TICKS;
    }
    if (exited > 0 && active == 0) {
        game_leave_floor(game);
    } else if (exited > 0) {
        run_countdown(game);
    } else if (alive > 0 && !(active == 0 && dead_asks)) {
        return;
    } else if (!game->run.assist) {
        game_give_up(game);
    } else if (since_last_death >= MOURNING_TICKS) {
        set_phase(game, PHASE_ARRIVING);
        game->returning = true;
    }
}

static void step_players(Game *game, const Input inputs[MAX_PLAYERS]) {
    for (int i = 0; i < game->run.player_count; i++) {
        explorer_step(game, &game->players[i], inputs[i]);
        game->enemies_frozen &= game->floor_event.slumbering ||
                                (!inputs[i] && game->phase_ticks < ENEMIES_FROZEN_TICKS);
    }
}

static void step_floor(Game *game, const Input inputs[MAX_PLAYERS]) {
    game->floor_ticks++;
    move_lifts(game);
    solids_step(game);
    if (game_is_versus(game)) {
        versus_step_players(game, inputs);
    } else {
        step_players(game, inputs);
    }
    stream_step(game, true);
    wake_step(game);
    motion_step(game);
    if (game->run.player_count > 0) {
        EACH_FEATURE_HOOK (on_tick) {
            on_tick(game);
        }
        clock_step(game);
        descent_step(game);
        floor_event_step(game);
        arena_step(game);
    }
    if (game->run.player_count > 0 && !game_is_versus(game)) {
        minimap_step(game);
    }
}

static bool is_won(const Game *game) {
    if (game_is_versus(game)) {
        return versus_champion(&game->versus) != NO_SIDE;
    }
    return game->run.mode != RUN_ABYSS && game->run.floor == run_floor_count(&game->run);
}

static void go_on(Game *game) {
    if (is_won(game)) {
        end_run(game, PHASE_WON);
    } else {
        count_up(&game->run.floor);
        game_start_floor(game);
    }
}

void game_step(Game *game, const Input inputs[MAX_PLAYERS]) {
    count_up(&game->phase_ticks);
    switch ((GamePhase)game->phase) {
    case PHASE_ARRIVING:
        arrive(game);
        break;
    case PHASE_PLAYING:
        game->run_ticks++;
        step_floor(game, inputs);
        if (game_is_versus(game)) {
            if (versus_judge(game)) {
                set_phase(game, PHASE_LEAVING);
            }
        } else if (game->run.player_count > 0) {
            judge(game);
        }
        break;
    case PHASE_LOST:
        step_floor(game, inputs);
        break;
    case PHASE_LEAVING:
        for (int i = 0; i < game->run.player_count; i++) {
            count_up(&game->players[i].status_ticks);
        }
        if (game->phase_ticks >= LEAVING_TICKS) {
            go_on(game);
        }
        break;
    case PHASE_NONE:
    case PHASE_WON:
        break;
    }
}
