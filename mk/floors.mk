# The floor tool, and the files that are made with it.

FLOORS := $(BUILD)/floors
FLOORS_OBJECTS := $(call native_objects,$(wildcard tools/floors/*.c))

$(FLOORS_OBJECTS): | $(BUILD)/gen/content.h

$(FLOORS): private TOOL_LIBS += $$(pkg-config --libs libpng)
$(FLOORS): $(FLOORS_OBJECTS) $(call native_objects,$(PNG_SOURCES) $(TEXT_SOURCES)) $(NATIVE_LIB)
	$(link_tool)

$(BUILD)/tests/floors/tool_test.run: | $(FLOORS)
$(BUILD)/tests/floors/fingerprint_test: $(call checked_objects,tools/floors/fingerprint.c)

.PHONY: floors
floors: $(FLOORS) ## Build the floor tool, which shows, audits and plays floors

.PHONY: regen test-floors
regen: $(FLOORS) $(BUILD)/tools/rooms ## Remake the seed catalog and the kept replays after a deliberate change
	$(Q)MAKE=$(call quote,$(MAKE)) tools/regen $(BUILD) $(ROOM_FILES)

test: test-floors
test-floors: $(FLOORS) $(BUILD)/tools/rooms ## Compare the seed catalog, and audit a few seeds
	$(Q)tools/regen --check $(BUILD) $(ROOM_FILES)
	$(Q)$(ROOM_TOOL) --census $(ROOM_FILES) > $(BUILD)/census.txt || { cat $(BUILD)/census.txt; exit 1; }
	$(Q)$(FLOORS) audit --first-seed fffffffc --count 12
	$(Q)$(FLOORS) audit --played --first-seed fffffffc --count 1
	$(Q)$(FLOORS) audit --abyss --first-seed fffffffc --count 12

.PHONY: gallery
gallery: $(CART) $(FLOORS) ## Remake the pictures in the docs from the kept replays
	@tools/setup host gallery
	$(Q)tools/gallery $(BUILD)
