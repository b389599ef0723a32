# `make` builds the cart and `make help` lists the rest. docs/building.md is the manual.

# macOS comes with 3.81, which cannot parse these files. It also tells the time in whole seconds,
# and so misses a change that follows a build closely.
ifneq ($(filter 3.%,$(MAKE_VERSION)),)
$(info This is GNU make $(MAKE_VERSION), and Plummet needs 4.0 or newer. On macOS, run these and try again:)
$(info $()    brew install make)
$(info $()    export PATH="$$(brew --prefix make)/libexec/gnubin:$$PATH")
$(error make is too old; see above)
endif

# The tests start makes of their own, which must be this one even if it is called gmake.
export MAKE

# Not taken from the environment, where other tools use the name for other things.
BUILD := build
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, without spaces)
endif

# Variants of the cart can go in folders of their own and share $(BUILD)'s assets and tools.
CART_DIR ?= $(BUILD)
CART := $(CART_DIR)/plummet.wasm
ifneq ($(words $(CART_DIR)),1)
$(error CART_DIR must name one folder, without spaces)
endif

# These name a user's files. To export one, make would expand any $ in it.
unexport FILE DIR KIND TEMPLATE

.DEFAULT_GOAL := cart
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Every core, unless -j is given, or a goal changes files that the others read.
ifeq ($(MAKELEVEL)$(filter clean format% regen,$(if $(word 2,$(MAKECMDGOALS)),$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# The first fragments define what every other uses. The last ones consume what the others add to
# GENERATED_HEADERS and GENERATED_SOURCES.
FIRST := mk/outputs.mk mk/toolchain.mk
LAST := mk/cart.mk mk/native.mk $(wildcard mk/design.mk) mk/lint.mk
include $(FIRST) $(filter-out $(FIRST) $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)

.PHONY: test test-build clean help

# tools/zx says why.
NODE := node --no-concurrent-recompilation

test: test-native test-js test-build ## Run every test
lint: lint-js
format: format-js

# Some of these tests start from a copy of what has been built.
test-build: unoptimised floors $(CENSUS_TOOL) ## Test the build itself: set-up, toolchains, variants of the cart
	BUILD=$(BUILD) $(NODE) --test tests/build/*.test.js

# A later goal, as in `make clean cart`, writes to the folder again.
clean: ## Delete everything that was built, and nothing else
	$(Q)tools/build-folder clean $(BUILD_FOLDERS)
	$(if $(GOALS),$(Q)tools/build-folder claim $(BUILD_FOLDERS))

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' \
	    Makefile $(wildcard mk/*.mk) | sort
