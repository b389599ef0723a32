#include "game/gen/floor_spec.h"
#include "tools/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    const unsigned number = argc > 2 ? (unsigned)strtoul(argv[2], NULL, 10) : 0;
    if (argc == 4 && strcmp(argv[1], "scenes") == 0) {
        return bench_write_scenes(argv[3], number) ? 0 : 1;
    }
    if (argc == 2 && strcmp(argv[1], "snapshots") == 0) {
        bench_time_snapshots();
    } else if (argc == 3 && strcmp(argv[1], "generation") == 0) {
        bench_time_generation(number);
    } else if (argc == 3 && strcmp(argv[1], "floor") == 0 && number >= 1 &&
               number <= (unsigned)floor_count(RUN_CAMPAIGN, USUAL_BRANCH)) {
        bench_generate_floor((int)number);
    } else {
        fputs("usage: bench scenes SEED FOLDER | snapshots | generation SEED | floor NUMBER\n",
              stderr);
        return 2;
    }
    return 0;
}
