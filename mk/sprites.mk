# The art: PNG and XPM sheets, packed into texture pages. See docs/drawing.md.

SPRITE_SHEETS := $(call find_assets,assets,%.xpm %.png %.PNG)
SPRITE_PACKER := $(BUILD)/tools/sprites
SPRITE_PACKER_SOURCES := $(filter-out %/art.c,$(wildcard tools/sprites/*.c)) $(TEXT_SOURCES)

GENERATED_HEADERS += $(BUILD)/gen/sprites.h

SPRITE_TESTS := $(BUILD)/tests/sprites/packer_test $(BUILD)/tests/sprites/creatures_test
$(SPRITE_TESTS): $(call checked_objects,$(filter-out %/main.c,$(SPRITE_PACKER_SOURCES)) \
    tools/sprites/art.c)

$(SPRITE_PACKER) $(SPRITE_TESTS): private TOOL_LIBS += $$(pkg-config --libs xpm libpng liblz4)
$(SPRITE_PACKER): $(call native_objects,$(SPRITE_PACKER_SOURCES))
	$(link_tool)

$(BUILD)/gen/SPRITE_SHEETS.setting: | names-in-sprites

# The header is written with the bank, but only if it changes.
$(BUILD)/gen/sprites.h: $(BUILD)/gen/sprites.bin ;
$(BUILD)/gen/sprites.bin: $(SPRITE_PACKER) $(SPRITE_SHEETS) $(BUILD)/gen/SPRITE_SHEETS.setting
	$(call say,SPRITES)
	$(Q)$(SPRITE_PACKER) --cache $(BUILD)/cache/sprites $(@D) $(SPRITE_SHEETS)

LZ4_USERS := tools/sprites/bank.c tools/sprites/art.c
$(call native_objects,$(LZ4_USERS)) $(call checked_objects,$(LZ4_USERS)): \
    private FILE_CFLAGS = $$(pkg-config --cflags liblz4)

# tests/cart/view.test.js compares the picture with the floor tool's map.
test-js: $(BUILD)/floors

# The view runs natively in its tests, on a console that only takes notes.
VIEW_TEST_OBJECTS := $(call checked_objects,tests/present/screen.c tests/present/studio.c)
$(VIEW_TEST_OBJECTS): | $(BUILD)/gen/sprites.h $(BUILD)/gen/content.h
$(call checked_objects,tests/present/screen.c): private FILE_CFLAGS = $(CMOCKA_CFLAGS)
$(patsubst %.c,$(BUILD)/%,$(wildcard tests/present/*_test.c)): $(VIEW_TEST_OBJECTS)
