# Formatting, static analysis, the rules of the layout, and the compile commands that clangd reads.

# FILES= narrows the C targets to some files.
ALL_C_FILES := $(call find_files,cart ffi src starter templates tools tests,%.c %.h)
C_FILES := $(filter %.c %.h,$(if $(FILES),$(wildcard $(FILES)),$(ALL_C_FILES)))
SHELL_SCRIPTS = $(shell grep -lsE '^.!.*[/ ](ba)?sh$$' .ci/* tools/*)

# $(call flags_for,FILE) are those of the cart for what only it builds, else those of the tests.
WASM_ONLY := $(filter-out $(LIB_SOURCES),$(CART_SOURCES)) tests/build/probe/cart/% \
    $(FIRST_TABLE) tools/rooms/preview/cart.c
flags_for = $(if $(filter starter/% templates/%,$1),$(STARTER_FLAGS),$(call own_flags_for,$1))
own_flags_for = $(if $(filter $(WASM_ONLY),$1),$(CART_CFLAGS),$(TOOL_CFLAGS) -DENGINE_CHECKS \
    $(CMOCKA_CFLAGS) $(if $(filter ffi/rom_native.c,$1),$(ROM_CFLAGS)))

.PHONY: lint lint-c lint-format lint-shell format format-c clangd
lint: lint-c lint-layout lint-shell ## Check formatting and run the linters
format: format-c ## Format every source file

format-c:
	$(Q)$(CLANG_FORMAT) -i $(C_FILES)

lint-format:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

lint-c: lint-format $(patsubst %.c,$(BUILD)/lint/%.tidy,$(filter %.c,$(C_FILES)))

# How far the analyser follows each function. Its own default, 225000, takes ten times as long.
ANALYSER_STEPS ?= 20000
TIDY_FLAGS := -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS)

# A stamp for each file lets -j share the work, and a second run skip what has not changed.
$(BUILD)/lint/%.tidy: %.c $(filter %.h,$(ALL_C_FILES)) $(call find_files,src,%.def) $(GENERATED_HEADERS) \
    .clang-tidy $(BUILD)/lint/CLANG_TIDY.setting $(BUILD)/lint/TIDY_FLAGS.setting
	$(call say,TIDY)
	$(Q)$(CLANG_TIDY) --quiet $< -- $(call flags_for,$<) $(TIDY_FLAGS)
	@touch $@

lint-shell:
	$(Q)shellcheck $(SHELL_SCRIPTS)

# --- The layout ---

LAYOUT_CHECKS := lint-includes lint-symbols lint-names lint-folders
.PHONY: lint-layout $(LAYOUT_CHECKS)
lint-layout: $(LAYOUT_CHECKS) ## Check the layers, that the game names no content, and folders' sizes
$(LAYOUT_CHECKS): private CHECK = LC_ALL=C awk -f mk/layers.awk -f mk/$(subst -,_,$@).awk

# Only native programs link a *_native.c, and they have a libc.
LAYERED_FILES := $(filter-out %_native.c,$(call find_files,cart ffi src,%.c %.h %.def))
lint-includes:
	$(Q)$(CHECK) -v generated='$(GENERATED_HEADERS:$(BUILD)/gen/%=%)' $(LAYERED_FILES)

lint-names: $(GENERATED_HEADERS)
	$(Q)$(CHECK) $^ checking=1 $(filter src/engine/% src/game/%,$(LAYERED_FILES)) < /dev/null

lint-folders:
	$(Q)find $(wildcard cart ffi src tests tools) -type f ! -name '.*' | sort | $(CHECK) -v most=30

# The engine's headers are compiled too, for the inline functions that only the game uses.
LISTINGS := $(patsubst %,$(BUILD)/lint/%.ll,$(CART_SOURCES) $(filter src/engine/%.h,$(LAYERED_FILES)))
LISTING_COMPILE := $(WASM_CC) $(CART_CFLAGS) -w -O0 -S -emit-llvm -x c
lint-symbols: $(LISTINGS)
	$(Q)$(CHECK) -v gen=$(BUILD)/gen $^

$(BUILD)/lint/%.ll: % $(BUILD)/lint/LISTING_COMPILE.setting | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(Q)$(LISTING_COMPILE) $(if $(filter %.h,$<),-femit-all-decls) -MMD -MP -MT $@ \
	    -MF $(call partial,$@.d) $< -o $(PARTIAL)
	@$(call publish_file,$@.d)
	$(publish)

-include $(wildcard $(LISTINGS:=.d))

# --- Editors ---

# $(call json,TEXT) is a JSON string, quoted for the shell.
json = $(call quote,"$(subst ",\",$(subst \,\\,$1))")
define append_command
@printf '{"directory": %s, "file": %s, "command": %s},\n' $(call json,$(CURDIR)) $(call json,$1) \
    $(call json,clang $(call flags_for,$1) -c $1) >> $(BUILD)/compile_commands.lines

endef

CLANGD_FILE := $(BUILD)/compile_commands.json
clangd: $(GENERATED_HEADERS) ## Write compile_commands.json, for clangd and other editor tools
	@mkdir -p $(BUILD) && : > $(BUILD)/compile_commands.lines
	$(foreach file,$(filter %.c,$(ALL_C_FILES)),$(call append_command,$(file)))
	@sed '1s/^/[/; $$s/,$$/]/' $(BUILD)/compile_commands.lines > $(call partial,$(CLANGD_FILE))
	@$(call publish_file,$(CLANGD_FILE)) && echo "Wrote $(CLANGD_FILE)"
