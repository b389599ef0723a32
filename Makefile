# `make` builds the cart and `make help` lists the rest. docs/building.md is the manual.

# Not taken from the environment, where other tools use the name for other things.
BUILD := build
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, without spaces)
endif

# Variants of the cart can go in folders of their own and share $(BUILD)'s assets and tools.
CART_DIR ?= $(BUILD)
CART := $(CART_DIR)/plummet.wasm

# These name a user's files. To export one, make would expand any $ in it.
unexport FILE DIR

.DEFAULT_GOAL := cart
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Every core, unless -j is given, or a goal changes files that the others read.
ifeq ($(MAKELEVEL)$(filter clean format% regen,$(if $(word 2,$(MAKECMDGOALS)),$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# toolchain.mk defines what every fragment uses. The last ones consume what the others add to
# GENERATED_HEADERS and GENERATED_SOURCES.
FIRST := mk/toolchain.mk
LAST := mk/cart.mk mk/native.mk $(wildcard mk/design.mk) mk/lint.mk
include $(FIRST) $(filter-out $(FIRST) $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)

.PHONY: test test-build clean help

test: test-native test-js test-build ## Run every test
lint: lint-js
format: format-js

test-build: unoptimised ## Test the build itself: set-up, toolchains, variants of the cart
	BUILD=$(BUILD) node --test tests/build/*.test.js

# A mistyped BUILD must not cost a folder of something else.
clean: ## Delete everything that was built
	@[ $(BUILD) = build ] || [ ! -e $(BUILD) ] || ls $(BUILD)/*/*.setting > /dev/null 2>&1 || \
	    { echo "$(BUILD) does not look like a build folder, so it is left alone" >&2; exit 1; }
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' \
	    Makefile $(wildcard mk/*.mk) | sort
