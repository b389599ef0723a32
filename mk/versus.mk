# Versus's arenas: read or generated, proven, and given their route tables. See docs/versus.md.

ARENA_FILES := $(call find_assets,assets/arenas,%.arena)
ARENA_TOOL := $(BUILD)/tools/arenas
ARENA_TOOL_SOURCES := $(filter-out %/main.c,$(wildcard tools/arenas/*.c)) tools/rooms/legend.c $(TEXT_SOURCES)

GENERATED_SOURCES += $(BUILD)/gen/versus_arenas.c

$(call native_objects,$(wildcard tools/arenas/*.c)) $(call checked_objects,$(wildcard tools/arenas/*.c)): \
    | $(BUILD)/gen/chapters.h

$(ARENA_TOOL): $(call native_objects,tools/arenas/main.c $(ARENA_TOOL_SOURCES)) $(PROVER_OBJECTS)
	$(link_tool)

$(BUILD)/gen/ARENA_FILES.setting: | names-in-arenas

$(BUILD)/gen/versus_arenas.c: $(ARENA_TOOL) $(ARENA_FILES) $(BUILD)/gen/ARENA_FILES.setting
	$(call say,ARENAS)
	$(Q)$(ARENA_TOOL) $(ARENA_FILES) > $(PARTIAL)
	$(publish)

$(BUILD)/tests/arenas/compiler_test: $(call checked_objects,$(ARENA_TOOL_SOURCES))
