// The lines that the cart logs, by which two peers or two builds can be compared.
#include "app/app.h"
#include "core/digits.h"

static char *put_text(char *at, const char *text) {
    while (*text) {
        *at++ = *text++;
    }
    return at;
}

static const char *name_of(Report report) {
    switch (report) {
    case REPORT_FLOOR:
        return "floor";
    case REPORT_SYNC:
        return "sync";
    case REPORT_DEATH:
        return "death";
    default:
        return "win";
    }
}

int app_report_text(const App *app, Report report, char text[REPORT_MAX_LENGTH]) {
    const RunSetup *run = &app->game.run;
    const bool scenery = run->player_count == 0;
    char *at = put_text(put_text(text, "plummet event="), name_of(report));
    at = put_text(put_text(at, " tick="), digits_of(app->tick, 10, 1).chars);
    at = put_text(put_text(at, " seed="), digits_of(scenery ? 0 : run->seed, 16, 8).chars);
    at = put_text(put_text(at, " floor="), digits_of(scenery ? 0 : run->floor, 10, 1).chars);
    at = put_text(put_text(at, " hash="), digits_of(app_hash(app), 16, 8).chars);
    return (int)(at - text);
}
