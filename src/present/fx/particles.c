#include "present/fx/particles.h"

#include "engine/hash.h"

typedef struct {
    uint8_t count, life_ticks; // all but the first live a little less
    uint8_t scatter_px;        // of where they start
    uint8_t spray_x, spray_y;  // the most speed each way, in 1/16 px a tick
    uint8_t rise;              // upward speed, likewise
    uint8_t gravity;           // in 1/256 px a tick, each tick; with none, they drift to a stop
} Emitter;

// clang-format off
static const Emitter emitters[BURST_KIND_COUNT] = {
    [BURST_FOOTSTEP] =   {.count = 1, .life_ticks = 14, .spray_x = 4, .rise = 8},
    [BURST_DUST] =       {.count = 4, .life_ticks = 20, .scatter_px = 2, .spray_x = 22, .rise = 5},
    [BURST_DUST_CLOUD] = {.count = 6, .life_ticks = 30, .scatter_px = 4, .spray_x = 28, .spray_y = 6, .rise = 7},
    [BURST_TRICKLE] =    {.count = 5, .life_ticks = 36, .scatter_px = 10, .spray_x = 3, .spray_y = 6, .gravity = 24},
    [BURST_RUBBLE] =     {.count = 3, .life_ticks = 44, .scatter_px = 5, .spray_x = 30, .spray_y = 20, .rise = 34, .gravity = 48},
    [BURST_SHARDS] =     {.count = 6, .life_ticks = 30, .scatter_px = 3, .spray_x = 24, .spray_y = 12, .rise = 34, .gravity = 52},
    [BURST_IMPACT] =     {.count = 1, .life_ticks = 10},
    [BURST_STARS] =      {.count = 7, .life_ticks = 28, .scatter_px = 2, .spray_x = 26, .spray_y = 14, .rise = 30, .gravity = 40},
    [BURST_GOO] =        {.count = 9, .life_ticks = 28, .scatter_px = 3, .spray_x = 22, .spray_y = 16, .rise = 28, .gravity = 44},
    [BURST_SPARKS] =     {.count = 4, .life_ticks = 14, .spray_x = 16, .spray_y = 10, .rise = 16, .gravity = 30},
    [BURST_EMBERS] =     {.count = 16, .life_ticks = 48, .scatter_px = 6, .spray_x = 56, .spray_y = 44, .rise = 28, .gravity = 28},
    [BURST_FIREBALL] =   {.count = 1, .life_ticks = 22},
    [BURST_FLAMES] =     {.count = 12, .life_ticks = 28, .scatter_px = 18, .spray_x = 30, .spray_y = 30},
    [BURST_SMOKE] =      {.count = 9, .life_ticks = 64, .scatter_px = 20, .spray_x = 12, .spray_y = 8, .rise = 10},
    [BURST_GLINTS] =     {.count = 5, .life_ticks = 26, .scatter_px = 4, .spray_x = 14, .spray_y = 10, .rise = 14},
    [BURST_SPLASH] =     {.count = 10, .life_ticks = 26, .scatter_px = 3, .spray_x = 16, .spray_y = 12, .rise = 34, .gravity = 50},
    [BURST_BUBBLES] =    {.count = 3, .life_ticks = 30, .scatter_px = 4, .spray_x = 5, .spray_y = 4, .rise = 10},
    [BURST_RING] =       {.count = 1, .life_ticks = 16},
    [BURST_CHARGE] =     {.count = 8, .life_ticks = 22, .spray_x = 28, .spray_y = 28},
    [BURST_BOLTS] =      {.count = 5, .life_ticks = 14, .scatter_px = 6, .spray_x = 16, .spray_y = 16},
    [BURST_ALERT] =      {.count = 1, .life_ticks = 26, .rise = 8},
    [BURST_NOTES] =      {.count = 2, .life_ticks = 30, .scatter_px = 2, .spray_x = 10, .rise = 14},
    [BURST_ICE] =        {.count = 8, .life_ticks = 30, .scatter_px = 4, .spray_x = 28, .spray_y = 14, .rise = 28, .gravity = 52},
    [BURST_PUFF] =       {.count = 3, .life_ticks = 24, .scatter_px = 3, .spray_x = 8, .spray_y = 4, .rise = 14},
    [BURST_STREAKS] =    {.count = 6, .life_ticks = 16, .scatter_px = 6, .spray_x = 56, .spray_y = 8},
    [BURST_STRUCK] =     {.count = 1, .life_ticks = HIT_PAUSE_TICKS},
    [BURST_SLAIN] =      {.count = 1, .life_ticks = HIT_PAUSE_TICKS},
    [BURST_PLAYER_STRUCK] = {.count = 1, .life_ticks = HIT_PAUSE_TICKS},
    [BURST_SCORE] =      {.count = 1, .life_ticks = 44, .rise = 16},
    [BURST_CHAIN] =      {.count = 1, .life_ticks = 44, .rise = 16},
};
// clang-format on

void bursts_add(Bursts *bursts, Burst burst) {
    burst.serial = (uint8_t)bursts->added;
    bursts->list[bursts->added++ % MAX_BURSTS] = burst;
}

const Burst *bursts_find(const Bursts *bursts, BurstQuery query) {
    for (int i = 0; i < MAX_BURSTS; i++) {
        const Burst *burst = bursts_recent(bursts, i);
        if (burst->kind == query.kind && burst->amount == query.amount &&
            (int32_t)(burst->born_tick - query.since_tick) >= 0 &&
            box_contains(query.within_px, burst->x_px, burst->y_px)) {
            return burst;
        }
    }
    return NULL;
}

int burst_particle_count(const Burst *burst, uint32_t tick) {
    const Emitter *emitter = &emitters[burst->kind];
    return tick - burst->born_tick < emitter->life_ticks ? emitter->count : 0;
}

// Uses six of the random bits in `dice` for a number from -reach to reach.
static int roll(uint32_t *dice, int reach) {
    const int face = (int)(*dice & 63);
    *dice >>= 6;
    return (2 * face - 63) * reach / 63;
}

bool burst_particle(const Burst *burst, int index, uint32_t tick, Particle *particle) {
    const Emitter *emitter = &emitters[burst->kind];
    uint32_t dice = hash_mix(burst->serial, (uint32_t)index);
    const int life =
        emitter->life_ticks - int_abs(roll(&dice, index ? emitter->life_ticks / 2 : 0));
    if (tick - burst->born_tick >= (uint32_t)life) {
        return false;
    }
    const int age = (int)(tick - burst->born_tick);
    const int start_x = roll(&dice, emitter->scatter_px);
    const int start_y = roll(&dice, emitter->scatter_px);
    // Alternate sides, so that a small burst is never lopsided.
    const int vx = int_abs(roll(&dice, emitter->spray_x)) * ((index + burst->serial) % 2 ? 1 : -1);
    const int vy = roll(&dice, emitter->spray_y) - emitter->rise;
    // Ticks' worth of the first speed covered so far, in sixteenths.
    const int flown = burst->kind == BURST_CHARGE ? life - age : age;
    const int travel = 16 * flown - (emitter->gravity ? 0 : 8 * flown * flown / life);
    *particle = (Particle){
        .x_px = burst->x_px + start_x + vx * travel / 256,
        .y_px = burst->y_px + start_y + (vy * travel + emitter->gravity * age * age / 2) / 256,
        .progress = age * 256 / life,
    };
    return true;
}
