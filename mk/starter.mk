# What a new cart gets and Plummet itself does not build: the level compiler, and the templates' code.

LEVEL_TOOL := $(BUILD)/tools/levels
$(LEVEL_TOOL): private TOOL_LIBS += $$(pkg-config --libs gio-2.0)
$(LEVEL_TOOL): $(call native_objects,$(wildcard tools/levels/*.c) $(TEXT_SOURCES))
	$(link_tool)

# To be linted, the templates need the headers that name their assets.
STARTER_GEN := $(BUILD)/lint/starter-gen
STARTER_ASSETS := $(call find_files,starter/assets templates,%.png) $(call find_files,templates,%.wav %.tmx)
STARTER_FLAGS = $(shell cat starter/compile_flags.txt) -Isrc \
    $(addprefix -iquote ,$(wildcard templates/*) starter $(STARTER_GEN))

$(STARTER_GEN)/levels.bin: $(STARTER_ASSETS) $(LEVEL_TOOL) $(SPRITE_PACKER) $(SOUND_TOOL)
	$(call say,PACK)
	$(Q)$(SPRITE_PACKER) $(@D) $(filter %.png,$^)
	$(Q)$(SOUND_TOOL) --out $(@D) $(filter %.wav,$^)
	$(Q)$(LEVEL_TOOL) $(@D) $(filter %.tmx,$^)

$(patsubst %.c,$(BUILD)/lint/%.tidy,$(call find_files,starter templates,%.c)): $(STARTER_GEN)/levels.bin
