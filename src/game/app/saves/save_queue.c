#include "game/app/saves/save_queue.h"

#include "engine/hash.h"
#include "game/app/app.h"
#include "game/gen/version.h"
#include "game/sim/floor/descent.h"
#include "game/sim/versus/versus.h"

// Never 0. It differs between runs and power-ons, because the timing of presses does.
static uint32_t new_stamp(const App *app) {
    return hash_mix(app->entropy, app->tick) | 1;
}

void save_queue_hurry(SaveQueue *queue) {
    save_timer_seal_within(&queue->timer, 1);
}

static void seal_later(SaveQueue *queue) {
    save_timer_seal_within(&queue->timer, SAVE_GATHER_TICKS);
}

bool save_queue_is_idle(const SaveQueue *queue) {
    return save_timer_is_idle(&queue->timer);
}

// --- The run ---

bool save_queue_keeps(const RunSetup *run) {
    return (run->mode == RUN_CAMPAIGN || run->mode == RUN_ABYSS) && !run->practice;
}

void save_queue_begin_run(App *app, const SavedRun *run) {
    SaveQueue *queue = &app->saves;
    app->chronicle = (Chronicle){.tale = run->tale, .done = tale_feats(&run->tale)};
    queue->run_feats = 0;
    queue->run = *run;
    ZERO(queue->run_met);
    queue->run_gold = 0;
}

void save_queue_save_run(SaveQueue *queue) {
    if (queue->run.id != 0) {
        queue->gathering.run = queue->run;
        save_queue_hurry(queue);
    }
}

static void add_records(App *app, Records records) {
    if (records_apply_to(&app->game.run)) {
        const bool abyss = app->game.run.mode == RUN_ABYSS;
        *(abyss ? &records.deepest_abyss : &records.deepest_floor) = app->game.run.floor;
        records_merge(&app->saves.gathering.records, &records);
        if (abyss && descent_metres(&app->game) > app->saves.gathering.metres) {
            app->saves.gathering.metres = descent_metres(&app->game);
        }
        app->saves.gathering.standing = (Standing){.run = app->game.run,
                                                   .gold = app->saves.run_gold,
                                                   .win_ticks = records.fastest_win_ticks,
                                                   .ending = game_ending(&app->game)};
        seal_later(&app->saves);
    }
}

void save_queue_next_floor(App *app) {
    SavedRun *run = &app->saves.run;
    if (save_queue_keeps(&app->game.run)) {
        if (run->id == 0) {
            run->id = new_stamp(app);
        }
        run->generator = GENERATOR_VERSION;
        run->progress = progress_of(&app->game);
        run->tale = app->chronicle.tale;
        add_records(app, (Records){0});
        save_queue_save_run(&app->saves);
    }
}

static void end_run(App *app) {
    SaveQueue *queue = &app->saves;
    const bool won = app->reports & REPORT_WIN;
    add_records(app, won ? (Records){.wins = 1, .fastest_win_ticks = app->game.run_ticks}
                         : (Records){.deaths = 1});
    if (queue->run.id != 0) {
        queue->gathering.ended_run_id = queue->run.id;
        queue->run.id = 0;
    }
    save_queue_hurry(queue);
}

void save_queue_reset(App *app, int player) {
    SaveQueue *queue = &app->saves;
    const uint8_t bit = (uint8_t)(1 << player);
    queue->gathering.resets |= bit;
    queue->gathering.uncounted |= bit;
    queue->gathering.options[player] = (OptionChanges){.on = UINT8_MAX};
    queue->gathering.lessons[player] = 0;
    queue->run.uncounted |= bit;
    app->lessons[player] = 0;
    app->options_off[player] = 0;
    save_queue_save_run(queue);
    save_queue_hurry(queue);
}

// --- Journal entries, moves learnt and records ---

static unsigned lessons_shown_by(const Player *player) {
    const bool whips = player->input & INPUT_WHIP;
    return (player->input & MOVE_JUMP ? LESSON_JUMP : 0U) | (whips ? LESSON_WHIP : 0U) |
           (player->held ? LESSON_PICK_UP : 0U) |
           (whips && player->throw_ticks ? LESSON_THROW : 0U) |
           (player->input & INPUT_BOMB ? LESSON_BOMB : 0U) |
           (player->input & INPUT_ROPE ? LESSON_ROPE : 0U);
}

static void gather_lessons(App *app) {
    for (int i = 0; i < app->game.run.player_count; i++) {
        const unsigned fresh = lessons_shown_by(&app->game.players[i]) & ~(unsigned)app->lessons[i];
        if (fresh) {
            app->lessons[i] |= (uint8_t)fresh;
            app->saves.gathering.lessons[i] |= (uint8_t)fresh;
            seal_later(&app->saves);
        }
    }
}

static void gather_kinds(SaveQueue *queue, const KindSet *met) {
    for (int i = 0; i < COUNT_OF(met->words); i++) {
        const uint64_t fresh = met->words[i] & ~queue->run_met.words[i];
        if (fresh) {
            queue->run_met.words[i] |= fresh;
            queue->gathering.met.words[i] |= fresh;
            seal_later(queue);
        }
    }
}

// A feat waits until it has been announced, or play has stopped.
static void gather_feats(App *app) {
    SaveQueue *queue = &app->saves;
    const FeatSet waiting = app->screen == SCREEN_PLAY ? app->chronicle.announced : 0;
    const FeatSet fresh = app->chronicle.done & ~waiting & ~queue->run_feats;
    if (fresh && records_apply_to(&app->game.run)) {
        queue->run_feats |= fresh;
        queue->gathering.feats |= fresh;
        seal_later(queue);
    }
}

static void gather(App *app) {
    SaveQueue *queue = &app->saves;
    const Game *game = &app->game;
    if (app->screen == SCREEN_PLAY) {
        gather_lessons(app);
    }
    gather_kinds(queue, &game->minimap.met);
    gather_feats(app);
    const uint32_t gold = records_party_gold(game);
    if (gold > queue->run_gold) {
        queue->run_gold = gold;
        add_records(app, (Records){.most_gold = gold});
    }
    if ((app->reports & REPORT_FLOOR) && game->run_ticks == 0) {
        add_records(app, (Records){.runs = 1});
        save_queue_hurry(queue);
    }
    if (app->reports & (REPORT_DEATH | REPORT_WIN)) {
        end_run(app);
    }
    if (queue->timer.seal_ticks > 0) {
        queue->gathering.uncounted |= queue->run.uncounted;
        // In a menu, a write disturbs nobody, and the console may be about to be closed.
        if (app->screen != SCREEN_PLAY) {
            save_queue_hurry(queue);
        }
    }
}

// A match does not count for anyone who had left it to the computer.
static void gather_match(App *app) {
    const Versus *versus = &app->game.versus;
    SaveDelta *delta = &app->saves.gathering;
    delta->matches_played = versus->pads & ~versus->by_computer & ~app->saves.run.uncounted;
    for (int seat = 0; seat < app->player_count; seat++) {
        delta->matches_won |=
            (uint8_t)((versus_side_of(versus, seat) == versus_champion(versus)) << seat);
    }
    save_queue_hurry(&app->saves);
}

void save_queue_step(App *app) {
    SaveQueue *queue = &app->saves;
    if (!game_is_versus(&app->game)) {
        if (app_has_run(app) && !app->stress.running) {
            gather(app);
        }
    } else if (app->reports & REPORT_WIN) {
        gather_match(app);
    }
    if (save_timer_step(&queue->timer, &queue->gathering, &queue->sealed, sizeof queue->sealed)) {
        queue->sealed.stamp = new_stamp(app);
    }
}
