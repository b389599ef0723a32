# `make` builds the cart and `make help` lists the rest. docs/building.md is the manual.

BUILD ?= build

# Variants of the cart can go in folders of their own and share $(BUILD)'s assets and tools.
CART_DIR ?= $(BUILD)
CART := $(CART_DIR)/plummet.wasm

.DEFAULT_GOAL := cart
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# toolchain.mk defines what every fragment uses. The last three consume what the others add to
# GENERATED_HEADERS, GENERATED_SOURCES and ROM_BANKS.
FIRST := mk/toolchain.mk
LAST := mk/cart.mk mk/native.mk mk/lint.mk
include $(FIRST) $(filter-out $(FIRST) $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)

.PHONY: test test-build clean help

test: test-native test-js test-build ## Run every test
lint: lint-js
format: format-js

test-build: $(CART) ## Test the build itself: set-up, toolchains, variants of the cart
	BUILD=$(BUILD) node --test tests/build/*.test.js

clean: ## Delete everything that was built
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' \
	    Makefile $(wildcard mk/*.mk) | sort
