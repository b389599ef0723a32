#include "app/ledger.h"

#include "app/app.h"
#include "core/hash.h"

static uint32_t greater(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

void records_merge(Records *records, const Records *more) {
    records->deepest_floor = (uint16_t)greater(records->deepest_floor, more->deepest_floor);
    records->deepest_abyss = (uint16_t)greater(records->deepest_abyss, more->deepest_abyss);
    records->most_gold = greater(records->most_gold, more->most_gold);
    const uint32_t time = more->fastest_win_ticks;
    if (time > 0 && (records->fastest_win_ticks == 0 || time < records->fastest_win_ticks)) {
        records->fastest_win_ticks = time;
    }
    records->runs += more->runs;
    records->deaths += more->deaths;
    records->wins += more->wins;
}

bool records_apply_to(const RunSetup *run) {
    return run->mode != RUN_TUTORIAL && !run->practice && !run->calm && !run->assist;
}

uint32_t records_party_gold(const Game *game) {
    uint32_t gold = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        gold += game->players[i].gold;
    }
    return gold;
}

static void note_records(Records *records, const Game *game, unsigned reports) {
    const bool abyss = game->run.mode == RUN_ABYSS;
    const Records now = {
        .deepest_floor = abyss ? 0 : game->run.floor,
        .deepest_abyss = abyss ? game->run.floor : 0,
        .most_gold = records_party_gold(game),
        .fastest_win_ticks = reports & REPORT_WIN ? game->run_ticks : 0,
        .runs = (reports & REPORT_FLOOR) && game->run_ticks == 0,
        .deaths = (reports & REPORT_DEATH) != 0,
        .wins = (reports & REPORT_WIN) != 0,
    };
    records_merge(records, &now);
}

static unsigned lessons_shown_by(const Player *player) {
    const bool whips = player->input & INPUT_WHIP;
    return (player->input & MOVE_JUMP ? LESSON_JUMP : 0U) | (whips ? LESSON_WHIP : 0U) |
           (player->held ? LESSON_PICK_UP : 0U) |
           (whips && player->throw_ticks ? LESSON_THROW : 0U) |
           (player->input & INPUT_BOMB ? LESSON_BOMB : 0U) |
           (player->input & INPUT_ROPE ? LESSON_ROPE : 0U);
}

static void gather(App *app) {
    Ledger *ledger = &app->ledger;
    const Game *game = &app->game;
    for (int i = 0; i < game->run.player_count; i++) {
        app->lessons[i] |= (uint8_t)lessons_shown_by(&game->players[i]);
    }
    for (int i = 0; i < COUNT_OF(game->chart.met.words); i++) {
        ledger->gathering.met.words[i] |= game->chart.met.words[i];
    }
    // The console writes to disk inside the call, so only moments without action are chosen.
    // Pausing is one, and every way to abandon a run goes through it.
    const bool just_paused = app->screen == SCREEN_PAUSE && app->screen_ticks == 0;
    if (just_paused || (app->reports & (REPORT_FLOOR | REPORT_DEATH | REPORT_WIN))) {
        ledger->wanted = true;
        if (records_apply_to(&game->run)) {
            note_records(&ledger->gathering.records, game, app->reports);
        }
    }
}

void ledger_step(App *app) {
    Ledger *ledger = &app->ledger;
    if (!app->stress.running) {
        gather(app);
    }
    ledger->due = count_down(&ledger->wait_ticks);
    if (ledger->wanted && ledger->wait_ticks == 0 && !ledger->due) {
        ledger->sealed = ledger->gathering;
        ledger->sealed.stamp = hash_mix(app->entropy, app->tick) | 1; // a new save's is 0
        bytes_copy(ledger->sealed.options, app->options, sizeof app->options);
        bytes_copy(ledger->sealed.lessons, app->lessons, sizeof app->lessons);
        ZERO(ledger->gathering);
        ledger->wanted = false;
        ledger->wait_ticks = LEDGER_WAIT_TICKS;
    }
}
