// Each player's save holds the most coins that they have had. Peers have different saves, so what
// one holds may be drawn, but must never reach the state.
#include "engine/netplay/save_slots.h"
#include "src/game.h"

static SaveStatus open_save(SaveFile *file) {
    return save_file_check(file, (SaveFormat){.magic = {'C', 'O', 'I', 'N'}, .version = 1});
}

// After a rollback this runs again, and then changes nothing.
static bool merge(SaveFile *file, int player, const void *sealed) {
    const int32_t coins = ((const int32_t *)sealed)[player];
    int32_t most;
    save_file_read(file, "MOST", &most, sizeof most);
    return coins > most && save_file_write(file, "MOST", 0, &coins, sizeof coins);
}

void save_write(const Game *game) {
    save_slots_write(&game->save_timer, game->player_count, open_save, merge, game->sealed);
}

int32_t save_most_coins(int player) {
    SaveFile file;
    save_slots_load(player, &file, open_save);
    int32_t most;
    save_file_read(&file, "MOST", &most, sizeof most);
    return most;
}
