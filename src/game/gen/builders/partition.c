#include "game/gen/builders/partition.h"

#include "game/gen/dice.h"

int partition_split(Box area, int least_width, int least_height, Part parts[MAX_PARTS]) {
    parts[0] = (Part){.box = area};
    int count = 1;
    for (int i = 0; i < count && count + 2 <= MAX_PARTS; i++) {
        const Box box = parts[i].box;
        // How many places a cut could go. Picking from them all favours the longer way.
        const int upright = int_max(0, box.right - box.left - 2 * least_width + 1);
        const int level = int_max(0, box.bottom - box.top - 2 * least_height + 1);
        if (upright + level == 0) {
            continue;
        }
        const int cut = random_range(0, upright + level);
        Box first = box;
        Box second = box;
        if (cut < upright) {
            first.right = second.left = box.left + least_width + cut;
        } else {
            first.bottom = second.top = box.top + least_height + cut - upright;
        }
        parts[i].halves = count;
        parts[count++] = (Part){.box = first};
        parts[count++] = (Part){.box = second};
    }
    return count;
}
