// Forwards to the header's new place. Nothing in the engine includes this.
#pragma once

#include "engine/netplay/save_file.h"
