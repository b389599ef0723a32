#include "game/app/saves/records.h"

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
    return (run->mode == RUN_CAMPAIGN || run->mode == RUN_ABYSS) && !run->practice && !run->calm &&
           !run->assist;
}

uint32_t records_party_gold(const Game *game) {
    uint32_t gold = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        gold += game->players[i].gold;
    }
    return gold;
}
