#define _POSIX_C_SOURCE 200809L // NOLINT: for clock_gettime

#include "game/gen/paint.h"
#include "tools/bench/bench.h"

#include <glib.h>
#include <stdio.h>
#include <time.h>
#include <xxhash.h>

#define PAGE_BYTES 65536
#define ROLLBACK_TICKS 8
#define SNAPSHOT_SAMPLES 2000
#define GENERATION_SEEDS 40
#define COUNTED_SEEDS 200

static double now_us(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

// What the console does in a rollback frame besides running the cart: one
// restore, and then a copy and a hash of all memory after each tick.
static void time_snapshots(size_t pages) {
    const size_t size = pages * PAGE_BYTES;
    g_autofree uint8_t *memory = g_malloc0(size);
    g_autofree uint8_t *ring = g_malloc0((ROLLBACK_TICKS + 1) * size);
    printf("pages-%zu", pages);
    for (size_t sample = 0; sample < SNAPSHOT_SAMPLES + ROLLBACK_TICKS; sample++) {
        const double start = now_us();
        memcpy(memory, ring + sample % (ROLLBACK_TICKS + 1) * size, size);
        for (size_t tick = 1; tick <= ROLLBACK_TICKS; tick++) {
            uint8_t *snapshot = ring + (sample + tick) % (ROLLBACK_TICKS + 1) * size;
            memcpy(snapshot, memory, size);
            memory[tick] = (uint8_t)XXH3_64bits(snapshot, size);
        }
        if (sample >= ROLLBACK_TICKS) {
            printf(" %.2f", now_us() - start);
        }
    }
    putchar('\n');
}

void bench_time_snapshots(void) {
    time_snapshots(1);
    time_snapshots(2);
    time_snapshots(17);
}

static void time_floor(uint32_t seed, RunMode mode, int floor, GString *lines[3]) {
    static FloorPlan plan;
    double total = 0;
    plan_start(&plan, seed, floor_id(mode, floor));
    while (plan.stage < PLAN_STAGES) {
        const double start = now_us();
        plan_advance(&plan);
        const double taken = now_us() - start;
        g_string_append_printf(lines[1], " %.2f", taken);
        total += taken;
    }
    g_string_append_printf(lines[0], " %.2f", total);
    for (int y = 0; y * CHUNK_SIDE < plan.height; y++) {
        for (int x = 0; x * CHUNK_SIDE < plan.width; x++) {
            Tile tiles[CHUNK_TILES];
            const double start = now_us();
            paint_chunk(tiles, &plan, x, y);
            g_string_append_printf(lines[2], " %.2f", now_us() - start);
        }
    }
}

void bench_time_generation(unsigned first_seed) {
    for (RunMode mode = RUN_CAMPAIGN; mode <= RUN_ABYSS; mode++) {
        GString *lines[] = {g_string_new("plan"), g_string_new("stage"), g_string_new("chunk")};
        for (uint32_t seed = 0; seed < GENERATION_SEEDS; seed++) {
            for (int floor = 1; floor <= (mode == RUN_ABYSS ? 3 : floor_count(mode, USUAL_BRANCH));
                 floor++) {
                time_floor(first_seed + seed, mode, floor, lines);
            }
        }
        for (int i = 0; i < COUNT_OF(lines); i++) {
            printf("%s-%s\n", mode == RUN_ABYSS ? "abyss" : "campaign", lines[i]->str);
            g_string_free(lines[i], true);
        }
    }
}

void bench_generate_floor(int floor) {
    static FloorPlan plan;
    long tile_count = 0;
    for (uint32_t seed = 0; seed < COUNTED_SEEDS; seed++) {
        plan_make(&plan, seed, floor_id(RUN_CAMPAIGN, floor));
        tile_count += (long)plan.width * plan.height;
        for (int y = 0; y * CHUNK_SIDE < plan.height; y++) {
            for (int x = 0; x * CHUNK_SIDE < plan.width; x++) {
                Tile tiles[CHUNK_TILES];
                paint_chunk(tiles, &plan, x, y);
            }
        }
    }
    printf("%ld\n", tile_count);
}
