# `make watch`: a page that follows every change. docs/building.md is the manual.

WATCH_DIR := $(BUILD)/watch

# Given to a make, these choose objects that are quick to compile and to link.
QUICK := CART_DIR=$(WATCH_DIR) OPT=-O1 LTO= SETUP_DONE=1

# The makes that it starts are on their own, since Node does not pass on the sharing of jobs.
.PHONY: watch
watch: ## Serve a page that rebuilds and replays whenever a file is saved
	@MAKEFLAGS= MAKELEVEL= tools/zx watch $(WATCH_DIR)/watched.wasm --controls cart/controls.json $(WATCH_FLAGS) \
	    --in assets cart ffi src -- tools/watch-build $(WATCH_DIR) $(MAKE) BUILD=$(BUILD) $(QUICK)

# The cart without the steps that only make it smaller or faster. It plays the same.
.SECONDEXPANSION:
$(CART_DIR)/wasm/quick.wasm: $$(CART_OBJECTS) $(ROM_FILES) $(BUILD)/tools/rom \
    $(CART_DIR)/wasm/CART_LINK.setting
	$(call say,LINK)
	$(Q)$(CART_LINK) --strip-debug -o $(@D)/stripped.wasm
	$(call quick_cart,$(@D)/stripped.wasm,$(ROM_FILES))
