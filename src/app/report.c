// The lines that the cart logs, by which two peers or two builds can be compared.
#include "app/app.h"

static char *put_text(char *at, const char *text) {
    while (*text) {
        *at++ = *text++;
    }
    return at;
}

static char *put_number(char *at, uint32_t value, uint32_t base, int least_digits) {
    if (value >= base || least_digits > 1) {
        at = put_number(at, value / base, base, least_digits - 1);
    }
    *at = "0123456789abcdef"[value % base];
    return at + 1;
}

int app_report_text(const App *app, Report report, char text[REPORT_MAX_LENGTH]) {
    static const char *const names[] = {"floor", "sync", "death", "win"};
    const RunSetup *run = &app->game.run;
    const bool scenery = run->player_count == 0;
    char *at = put_text(put_text(text, "plummet event="), names[__builtin_ctz(report)]);
    at = put_number(put_text(at, " tick="), app->tick, 10, 1);
    at = put_number(put_text(at, " seed="), scenery ? 0 : run->seed, 16, 8);
    at = put_number(put_text(at, " floor="), scenery ? 0 : run->floor, 10, 1);
    at = put_number(put_text(at, " hash="), app_hash(app), 16, 8);
    return (int)(at - text);
}
