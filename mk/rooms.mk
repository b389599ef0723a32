# Rooms: each is proven by itself, so an edit proves one room, and then all are packed.

ROOM_FILES := $(call find_assets,assets/rooms,%.room)
BLOCK_FILES := $(call find_assets,assets/blocks,%.block)
ROOM_TOOL := $(BUILD)/tools/rooms
ROOM_TOOL_SOURCES := $(filter-out %/main.c,$(wildcard tools/rooms/*.c tools/rooms/proof/*.c)) $(TEXT_SOURCES)

$(call native_objects,$(wildcard tools/rooms/*.c tools/rooms/*/*.c tools/tiled/*.c)) \
    $(call checked_objects,$(ROOM_TOOL_SOURCES) tools/rooms/preview/stage.c): | $(BUILD)/gen/chapters.h

$(ROOM_TOOL): $(call native_objects,tools/rooms/main.c $(ROOM_TOOL_SOURCES)) $(PROVER_OBJECTS)
	$(link_tool)

ROOM_PROOFS := $(ROOM_FILES:assets/rooms/%.room=$(BUILD)/proofs/%.ini)
$(ROOM_PROOFS): $(BUILD)/proofs/%.ini: assets/rooms/%.room $(ROOM_TOOL) $(BLOCK_FILES) \
    $(BUILD)/gen/BLOCK_FILES.setting
	$(Q)mkdir -p $(@D) && $(ROOM_TOOL) --proofs $@ $<

$(BUILD)/gen/proofs.ini: $(ROOM_PROOFS) $(BUILD)/gen/ROOM_FILES.setting
	$(Q)cat $(ROOM_PROOFS) > $(PARTIAL)
	$(publish)

# The tests of the build give another build's, to save proving every room again.
PROOF_LIST := $(BUILD)/gen/proofs.ini

$(BUILD)/gen/rooms.bin: $(ROOM_TOOL) $(ROOM_FILES) $(BLOCK_FILES) $(PROOF_LIST) \
    $(BUILD)/gen/ROOM_FILES.setting $(BUILD)/gen/BLOCK_FILES.setting \
    | names-in-rooms names-in-blocks names-in-other
	$(call say,ROOMS)
	$(Q)$(ROOM_TOOL) --pack $@ --proofs $(PROOF_LIST) --use-all-blocks --all-chapters $(ROOM_FILES)

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/rooms/*_test.c)): \
    $(call checked_objects,$(ROOM_TOOL_SOURCES))

CENSUS_TOOL := $(BUILD)/tools/census
$(CENSUS_TOOL): $(call native_objects,tools/census/main.c) $(NATIVE_LIB)
	$(link_tool)

.PHONY: census
census: $(ROOM_TOOL) $(CENSUS_TOOL) names-in-rooms ## Count the content, and find rooms that are too alike
	$(Q)$(ROOM_TOOL) --census $(ROOM_FILES)
	$(Q)$(CENSUS_TOOL)
