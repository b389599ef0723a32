// The ways in which a bot can play. The figures in docs/difficulty.md are comparable only while
// these, and the code that reads them, stay as they are.
#pragma once

#include <stdbool.h>

typedef enum { WHIPS_THREATS, WHIPS_ALWAYS, WHIPS_NEVER } Whipping;

typedef struct {
    int lapse_percent; // of its moves, on which it acts without looking ahead
    Whipping whipping;
} Bot;

#define BOT_PERFECT ((Bot){.lapse_percent = 0})
#define BOT_CAREFUL ((Bot){.lapse_percent = 10})
#define BOT_USUAL ((Bot){.lapse_percent = 50})
#define BOT_CARELESS ((Bot){.lapse_percent = 100, .whipping = WHIPS_ALWAYS})
#define BOT_PEACEFUL ((Bot){.lapse_percent = 50, .whipping = WHIPS_NEVER})

static inline bool bot_ever_looks(Bot bot) {
    return bot.lapse_percent < 100;
}
