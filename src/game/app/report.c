// The lines that the cart logs, by which two peers or two builds can be compared.
#include "engine/line.h"
#include "game/app/app.h"

static const char *name_of(Report report) {
    switch (report) {
    case REPORT_FLOOR:
        return "floor";
    case REPORT_SYNC:
        return "sync";
    case REPORT_DEATH:
        return "death";
    case REPORT_ROUND:
        return "round";
    default:
        return "win";
    }
}

int app_report_text(const App *app, Report report, char text[REPORT_MAX_LENGTH]) {
    const RunSetup *run = &app->game.run;
    const bool scenery = !app_has_run(app);
    Line line = {.text = text, .capacity = REPORT_MAX_LENGTH};
    line_add(&line, "plummet event=");
    line_add(&line, name_of(report));
    line_add_decimal(&line, " tick=", app->tick);
    line_add_hex(&line, " seed=", scenery ? 0 : run->seed, 8);
    line_add_decimal(&line, " floor=", scenery ? 0 : run->floor);
    line_add_hex(&line, " hash=", app_hash(app), 8);
    return (int)line.length;
}
