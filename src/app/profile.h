// One player's save, byte for byte as docs/saves.md describes it. A Profile
// lives on the stack, which is wiped before the cart returns.
#pragma once

#include "app/ledger.h"

#define PROFILE_VERSION 1
#define PROFILE_MAX_KEYS 256

// It has a checksum of its own, so that starting a sound need not read the journal.
typedef struct {
    uint32_t magic;
    uint16_t version;
    uint16_t key_count;
    uint8_t options_off, lessons;
    uint16_t flips_taken; // see OptionChanges
    Records records;
    uint32_t stamp; // of the last deeds whose counts were added
    uint32_t keys_checksum;
    uint32_t checksum; // of all above
} ProfileHeader;
_Static_assert(sizeof(ProfileHeader) == 48, "a change of layout needs a new version");

typedef struct {
    ProfileHeader header;
    uint32_t keys[PROFILE_MAX_KEYS]; // the journal: a hash of each kind's name in the source
    uint32_t overflow;               // only a save that is too long reaches this
} Profile;

typedef enum { PROFILE_SOUND, PROFILE_DAMAGED, PROFILE_NEWER } ProfileHealth;

// Each judges the `size` bytes that were loaded. Unless they are a sound save,
// they become a new one. No bytes at all is a sound, new save.
ProfileHealth profile_check(Profile *profile, uint32_t size);
ProfileHealth profile_check_header(ProfileHeader *header, uint32_t size);

// Takes in one player's share of some deeds. Returns false if that changed
// nothing, as it does the second time.
bool profile_merge(Profile *profile, const Deeds *deeds, int player);

uint32_t profile_size(const Profile *profile);

bool profile_has_met(const Profile *profile, ThingKind kind);
