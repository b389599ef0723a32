// The native half of `make bench`. tools/host/bench/ runs it, and times the wasm.
#pragma once

#include <stdbool.h>

// Writes scenes for the wasm to play: see scenes.c.
bool bench_write_scenes(const char *folder, unsigned fresh_seed);

// Print lines of "NAME microseconds...", one figure for each sample.
void bench_time_snapshots(void);
void bench_time_generation(unsigned first_seed);

// Plans and paints one floor of many seeds, for callgrind to count, and prints how many tiles they
// had.
void bench_generate_floor(int floor);
