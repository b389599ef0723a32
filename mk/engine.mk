# The engine on its own: its tests link nothing of the game, and `engine-alone` builds a copy of it.

ENGINE_FILES := $(call find_files,src/engine,%.c %.h)
ENGINE_DIR := $(BUILD)/engine

.PHONY: test-engine engine-alone
test-native: $(if $(ONLY),,engine-alone)

# --- Tests ---

# They have sizes of their own, in tests/engine/engine_config.h, and so objects of their own.
ENGINE_TEST_SOURCES := $(call find_files,tests/engine,%_test.c)
ENGINE_TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(ENGINE_TEST_SOURCES))
ENGINE_CONFIG_FLAGS := -iquote tests/engine
ENGINE_COMPILE := $(CC) $(ENGINE_CONFIG_FLAGS) $(CHECKED_CFLAGS)
ENGINE_LIB := $(ENGINE_DIR)/libengine.a
ENGINE_OBJECTS := $(patsubst %.c,$(ENGINE_DIR)/%.o,$(filter %.c,$(ENGINE_FILES)) ffi/random.c)

$(ENGINE_DIR)/%.o: %.c $(ENGINE_DIR)/ENGINE_COMPILE.setting
	$(call compile,CC,$(ENGINE_COMPILE) $(CMOCKA_CFLAGS))

$(ENGINE_LIB): $(ENGINE_OBJECTS) $(ENGINE_DIR)/ENGINE_OBJECTS.setting
	$(archive)

$(ENGINE_TEST_PROGRAMS): $(BUILD)/%: $(ENGINE_DIR)/%.o $(ENGINE_LIB)
	$(link_test)

$(BUILD)/lint/tests/engine/%.tidy: private TOOL_CFLAGS += $(ENGINE_CONFIG_FLAGS)

test-engine: engine-alone $(addsuffix .run,$(ENGINE_TEST_PROGRAMS)) ## Test the engine without the game

-include $(call find_files,$(ENGINE_DIR)/src $(ENGINE_DIR)/ffi $(ENGINE_DIR)/tests,%.d)

# --- A copy, with nothing else on the include path ---

ALONE_DIR := $(ENGINE_DIR)/alone
ALONE_COMPILE = $(WASM_CC) --target=wasm32 $(CLANG_FEATURES) -ffreestanding -nostdlibinc \
    $(WARNINGS) -O2 -I$(ALONE_DIR)
ALONE_SOURCES := $(patsubst src/%,$(ALONE_DIR)/%,$(filter %.c,$(ENGINE_FILES)))

# An example in a header is compiled if it starts with an #include.
HEADER_EXAMPLE := awk '/^..     .include "engine/ { on = 1 } !/^..(     |$$)/ { on = 0 } \
    on { print substr($$0, 8) }'

engine-alone: $(ENGINE_DIR)/example.wasm

# First each file and each example with the default sizes, and then the example cart in one page.
$(ENGINE_DIR)/example.wasm: $(ENGINE_FILES) $(wildcard ffi/*) tests/engine/example/cart.c \
    tests/engine/engine_config.h mk/engine.mk $(ENGINE_DIR)/ALONE_COMPILE.setting
	$(call say,ALONE)
	$(Q)rm -rf $(ALONE_DIR) && mkdir $(ALONE_DIR) && cp -R src/engine ffi $(ALONE_DIR)
	$(Q)for header in $(patsubst src/%,%,$(filter %.h,$(ENGINE_FILES))); do \
	    { echo "#include \"$$header\""; $(HEADER_EXAMPLE) src/$$header; } \
	    > $(ALONE_DIR)/$$header.example.c; done
	$(Q)$(ALONE_COMPILE) -fsyntax-only $(ALONE_SOURCES) \
	    $(patsubst src/%,$(ALONE_DIR)/%.example.c,$(filter %.h,$(ENGINE_FILES)))
	$(Q)cp tests/engine/example/cart.c tests/engine/engine_config.h $(ALONE_DIR)
	$(Q)for source in $(ALONE_DIR)/cart.c $(ALONE_SOURCES); do \
	    $(ALONE_COMPILE) -c $$source -o $$source.o || exit 1; done
	$(Q)$(WASM_LD) --no-entry --stack-first -z stack-size=4096 --initial-memory=65536 \
	    --max-memory=65536 $(addsuffix .o,$(ALONE_DIR)/cart.c $(ALONE_SOURCES)) -o $(PARTIAL)
	$(publish)
