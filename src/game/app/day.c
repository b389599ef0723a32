#include "game/app/day.h"

#define MONTHS 12
#define FEBRUARY 1

static int days_in_month(Date date) {
    const int year = DAY_FIRST_YEAR + date.parts[DATE_YEAR];
    const int month = date.parts[DATE_MONTH];
    if (month == FEBRUARY) {
        return 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    }
    return 31 - month % 7 % 2; // long and short in turn, from January and again from August
}

static int choices_for(Date date, DatePart part) {
    return part == DATE_DAY ? days_in_month(date) : part == DATE_MONTH ? MONTHS : DAY_YEARS;
}

void day_turn(Date *date, DatePart part, int by) {
    const int choices = choices_for(*date, part);
    date->parts[part] = (uint8_t)((date->parts[part] + by % choices + choices) % choices);
    date->parts[DATE_DAY] = (uint8_t)int_min(date->parts[DATE_DAY], days_in_month(*date) - 1);
}

// Reads a number's digits in one base as if they were in another.
static uint32_t rebased(uint32_t number, uint32_t from, uint32_t to) {
    uint32_t result = 0;
    for (uint32_t unit = 1; number > 0; number /= from, unit *= to) {
        result += number % from * unit;
    }
    return result;
}

uint32_t day_seed(Date date) {
    const int year = DAY_FIRST_YEAR + date.parts[DATE_YEAR];
    const int digits = (year * 100 + date.parts[DATE_MONTH] + 1) * 100 + date.parts[DATE_DAY] + 1;
    return rebased((uint32_t)digits, 10, 16);
}

bool day_is_run(const RunSetup *run) {
    const int digits = (int)rebased(run->seed, 16, 10);
    Date date = {0};
    day_turn(&date, DATE_YEAR, digits / 10000 - DAY_FIRST_YEAR);
    day_turn(&date, DATE_MONTH, digits / 100 % 100 - 1);
    day_turn(&date, DATE_DAY, digits % 100 - 1);
    return run->mode == RUN_CAMPAIGN && day_seed(date) == run->seed;
}
