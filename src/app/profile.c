#include "app/profile.h"

#include "sim/words.h"

#define MAGIC 0x544D4C50U // "PLMT"

// FNV-1a. Saves depend on it, so it is not the state's hash, which is free to change.
static uint32_t fnv(const void *data, size_t size) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)data)[i]) * 16777619U;
    }
    return hash;
}

static uint32_t header_checksum(const ProfileHeader *header) {
    return fnv(header, offsetof(ProfileHeader, checksum));
}

static uint32_t keys_checksum(const Profile *profile) {
    return fnv(profile->keys, profile->header.key_count * sizeof *profile->keys);
}

static void start_afresh(ProfileHeader *header) {
    *header =
        (ProfileHeader){.magic = MAGIC, .version = PROFILE_VERSION, .keys_checksum = fnv("", 0)};
    header->checksum = header_checksum(header);
}

uint32_t profile_size(const Profile *profile) {
    return (uint32_t)(sizeof profile->header + profile->header.key_count * sizeof *profile->keys);
}

ProfileHealth profile_check_header(ProfileHeader *header, uint32_t size) {
    const bool ours = size >= offsetof(ProfileHeader, key_count) && header->magic == MAGIC;
    const bool newer = ours && header->version > PROFILE_VERSION;
    if (ours && size >= sizeof *header && header->version == PROFILE_VERSION &&
        header->checksum == header_checksum(header) && header->key_count <= PROFILE_MAX_KEYS) {
        return PROFILE_SOUND;
    }
    start_afresh(header);
    return size == 0 ? PROFILE_SOUND : newer ? PROFILE_NEWER : PROFILE_DAMAGED;
}

ProfileHealth profile_check(Profile *profile, uint32_t size) {
    const ProfileHealth health = profile_check_header(&profile->header, size);
    if (health == PROFILE_SOUND && size > 0 &&
        (size != profile_size(profile) ||
         profile->header.keys_checksum != keys_checksum(profile))) {
        start_afresh(&profile->header);
        return PROFILE_DAMAGED;
    }
    return health;
}

// 0 for a kind that the journal leaves out.
static uint32_t key_of(ThingKind kind) {
    Words words;
    words_of_thing(kind, &words);
    size_t length = 0;
    while (words.id[length]) {
        length++;
    }
    return words.entry[0] ? fnv(words.id, length) : 0;
}

static bool has_key(const Profile *profile, uint32_t key) {
    for (int i = 0; i < profile->header.key_count; i++) {
        if (profile->keys[i] == key) {
            return true;
        }
    }
    return false;
}

bool profile_has_met(const Profile *profile, ThingKind kind) {
    return has_key(profile, key_of(kind));
}

// Keys of kinds that this version does not have are kept.
static void merge_journal(Profile *profile, const KindSet *met) {
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const uint32_t key = kind_set_has(met, kind) ? key_of((ThingKind)kind) : 0;
        if (key && profile->header.key_count < PROFILE_MAX_KEYS && !has_key(profile, key)) {
            profile->keys[profile->header.key_count++] = key;
        }
    }
    profile->header.keys_checksum = keys_checksum(profile);
}

bool profile_merge(Profile *profile, const Deeds *deeds, int player) {
    ProfileHeader *header = &profile->header;
    const uint32_t before = header->checksum;
    if (deeds->resets >> player & 1) {
        start_afresh(header);
    }
    // The tick that writes may be simulated several times, and only counts would show it.
    if (header->stamp != deeds->stamp) {
        const Records *records = &deeds->records;
        records_merge(&header->records, records);
        if (records->runs || records->deaths || records->wins) {
            header->stamp = deeds->stamp; // only then, or every batch would change the save
        }
    }
    const OptionChanges changes = deeds->options[player];
    header->options_off =
        (uint8_t)options_off_after(changes, header->options_off, header->flips_taken);
    header->flips_taken = changes.flips;
    header->lessons |= deeds->lessons[player];
    merge_journal(profile, &deeds->met);
    header->checksum = header_checksum(header);
    return header->checksum != before;
}
