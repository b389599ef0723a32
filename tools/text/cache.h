// Lets an asset compiler skip work that it did last time, so that an edit costs only what it
// changed. Until cache_open() is called, nothing is found and nothing is kept.
#pragma once

#include <glib.h>

// `program` is the compiler's own file, which is part of every key.
void cache_open(const char *folder, const char *program);

// Deletes the entries that this run has not used.
void cache_close(void);

// Add all that the result depends on to this, with cache_key_add().
GChecksum *cache_key_new(void);
void cache_key_add(GChecksum *key, const void *bytes, gsize size);

// NULL if there is none.
GBytes *cache_get(GChecksum *key);
void cache_put(GChecksum *key, const void *bytes, gsize size);
