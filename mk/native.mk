# The game compiled for this machine: optimised in native/ for tools, sanitised in checked/ for tests.

GAME_SOURCES := $(filter-out $(PROVER_SOURCES), \
    $(call find_files,src/engine src/game src/content src/present/fx tools/audit tools/bot tools/survey,%.c)) \
    $(wildcard ffi/random.c) ffi/rom_native.c $(GENERATED_SOURCES)
# Only the tests draw and play sound natively, on a console that takes notes.
PRESENT_SOURCES := $(filter-out $(GAME_SOURCES),$(call find_files,src/present,%.c))
LIB_SOURCES := $(PROVER_SOURCES) $(GAME_SOURCES)

NATIVE_COMPILE := $(CC) $(TOOL_CFLAGS)
CHECKED_COMPILE := $(CC) $(CHECKED_CFLAGS)

$(BUILD)/native/%.o: %.c $(BUILD)/native/NATIVE_COMPILE.setting
	$(call compile,CC,$(NATIVE_COMPILE) $(FILE_CFLAGS))

$(BUILD)/checked/%.o: %.c $(BUILD)/native/CHECKED_COMPILE.setting
	$(call compile,CC,$(CHECKED_COMPILE) $(FILE_CFLAGS))

both_objects = $(call native_objects,$1) $(call checked_objects,$1)
$(call both_objects,$(GAME_SOURCES) $(PRESENT_SOURCES)): | $(GENERATED_HEADERS)

$(call both_objects,ffi/rom_native.c): $(ROM_FILES)
ROM_CFLAGS := -DROOMS_FILE='"$(call rom_file,rooms)"' -DSPRITES_FILE='"$(call rom_file,sprites)"' \
    -DSOUNDS_FILE='"$(call rom_file,sounds)"'
%/ffi/rom_native.o: private FILE_CFLAGS := $(ROM_CFLAGS)

$(NATIVE_LIB): $(call native_objects,$(LIB_SOURCES))
$(CHECKED_LIB): $(call checked_objects,$(LIB_SOURCES) $(PRESENT_SOURCES))

$(NATIVE_LIB) $(CHECKED_LIB): $(BUILD)/native/LIB_SOURCES.setting $(BUILD)/native/PRESENT_SOURCES.setting
	$(archive)

# --- Tests ---

TEST_SOURCES := $(call find_files,tests,%_test.c)
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
CMOCKA_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags cmocka))

TEST_OBJECTS := $(call checked_objects,$(TEST_SOURCES) $(SUPPORT_SOURCES))
$(TEST_OBJECTS): private FILE_CFLAGS = $(CMOCKA_CFLAGS)
$(TEST_OBJECTS): | $(GENERATED_HEADERS)

# A test of a tool names the tool's objects as further prerequisites of its program.
# The engine's tests are linked in engine.mk.
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
$(filter-out $(ENGINE_TEST_PROGRAMS),$(TEST_PROGRAMS)): $(BUILD)/%: $(BUILD)/checked/%.o \
    $(call checked_objects,$(SUPPORT_SOURCES)) $(CHECKED_LIB)
	$(link_test)

# Each run is a target of its own, so that -j shares them out. Only a failure prints its log.
TEST_RUNS := $(addsuffix .run,$(TEST_PROGRAMS))
.PHONY: test-native $(TEST_RUNS)
$(TEST_RUNS): %.run: %
	@if $< > $<.log 2>&1; then echo "  PASS  $<"; $(if $(ONLY),cat $<.log;) \
	    else cat $<.log; echo "  FAIL  $<"; exit 1; fi

CHOSEN_RUNS := $(strip $(foreach source,$(TEST_SOURCES), \
    $(if $(findstring $(or $(ONLY),tests/),$(source)),$(BUILD)/$(source:.c=.run))))
test-native: $(CHOSEN_RUNS) ## Run the C tests under sanitizers; ONLY=world/body picks by path
	$(if $(CHOSEN_RUNS),,$(error no test's path contains "$(ONLY)"))

-include $(call find_files,$(BUILD)/native $(BUILD)/checked,%.d)
