// Proves every mix of a room without trying each, by taking its clusters of choices one at a time.
// No move is used that touches two clusters, so each stretch of a way depends on one at most.
//
// 1. The plain mix, with the first option of every choice, is proven whole. Wherever one of its
//    ways touches a cluster, that stretch is noted as a passage, between two resting places that
//    are the same in every mix.
// 2. In each mix of one cluster, every passage must still be possible, by any moves; and from each
//    resting place that touches the cluster, there must be a way to one that does not.
//
// In any mix of the room, a player can then get clear of the clusters and follow the plain mix's
// way, passage by passage.
#pragma once

#include "tools/rooms/proof/trial.h"

// Appends a Verdict for each fault, and leaves out the blocks that may be. Returns false if any
// fault is not excused by that.
bool by_cluster_prove(Design *design, GArray *verdicts);
