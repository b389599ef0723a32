# Formatting, static analysis, and the compile commands that clangd reads.

# FILES= narrows the C targets to some files.
ALL_C_FILES := $(call find_files,cart ffi src starter tools tests,%.c %.h)
C_FILES := $(filter %.c %.h,$(if $(FILES),$(wildcard $(FILES)),$(ALL_C_FILES)))
SHELL_SCRIPTS = $(shell grep -lsE '^.!.*[/ ](ba)?sh$$' .ci/* tools/*)

# $(call flags_for,FILE) are those of the cart for what only it builds, else those of the tests.
WASM_ONLY := $(filter-out $(LIB_SOURCES),$(CART_SOURCES)) tests/build/probe/cart/% \
    tools/rooms/preview/cart.c
STARTER_FLAGS = $(shell cat starter/compile_flags.txt)
flags_for = $(if $(filter starter/%,$1),$(STARTER_FLAGS),$(call own_flags_for,$1))
own_flags_for = $(if $(filter $(WASM_ONLY),$1),$(CART_CFLAGS),$(TOOL_CFLAGS) -DPLUMMET_CHECKS \
    $(CMOCKA_CFLAGS) $(if $(filter ffi/rom_native.c,$1),$(ROM_CFLAGS)))

.PHONY: lint lint-c lint-format lint-includes lint-shell format format-c clangd
lint: lint-c lint-shell ## Check formatting and run the linters
format: format-c ## Format every source file

format-c:
	$(Q)$(CLANG_FORMAT) -i $(C_FILES)

lint-format:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

# Only native programs link a *_native.c, and they have a libc.
lint-includes:
	$(Q)awk -f mk/layers.awk $(filter-out %_native.c,$(call find_files,cart ffi src,%.c %.h %.def))

lint-c: lint-format lint-includes $(patsubst %.c,$(BUILD)/lint/%.tidy,$(filter %.c,$(C_FILES)))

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
