// A seed means the same floors only within one version. `make regen` raises it.
#pragma once

#define GENERATOR_VERSION 3
