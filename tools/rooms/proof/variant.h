// Proves one variant of a room at a time: one option of each choice, and one set of open ports.
#pragma once

#include "tools/prove/prover.h"
#include "tools/rooms/proof/trial.h"

typedef struct VariantProof VariantProof;
struct VariantProof {
    Trial trial; // says which variant, and takes the fault
    Prover *prover;
    Lift lifts[TEMPLATE_MAX_LIFTS]; // in the margin

    // These may be NULL.
    const bool *ways_in;                    // for each tile, whether a player may be there too
    void (*on_search)(VariantProof *proof); // after each goal has been proven
    void *data;
};

VariantProof variant_proof_new(const Design *design);
void variant_proof_free(VariantProof *proof);

// Where a box of the room is among the trial's tiles.
Box variant_in_margin(Box box);

// Gives the trial's tiles to the prover, and enters them by every way in.
void variant_enter(const VariantProof *proof);

// Lays the variant, checks where its tiles are placed, and enters it. Returns false on a fault.
bool variant_lay(VariantProof *proof);

// The same, and then proves that its spot and each open way out can be reached.
bool variant_prove(VariantProof *proof);

// Runs `check` with every set of `ports` open, and all other ports open, until one fails.
bool variant_each_set_of(VariantProof *proof, PortSet ports, bool (*check)(VariantProof *));

// Records that a player at a place cannot get to `goal`, and returns false. `why` may be NULL.
bool variant_fault_stuck(VariantProof *proof, Place stuck, const char *goal, const char *why);

// Moves the verdict on the mix in hand to the end of a list.
void variant_give_verdict(VariantProof *proof, GArray *verdicts);
