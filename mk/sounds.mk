# The sound bank: recipes and scores in, clips and their index out. docs/sound.md is the manual.

SOUND_TOOL := $(BUILD)/tools/sounds
SOUND_TOOL_SOURCES := $(sort $(wildcard tools/sounds/*.c))
SOUND_ASSETS := $(call find_files,assets/sounds assets/music,%.recipes %.score)

$(SOUND_TOOL): $(call native_objects,$(SOUND_TOOL_SOURCES))
	$(link_tool)

# A pattern rule, so that one run makes all three on any version of make.
$(BUILD)/%/sounds.bin $(BUILD)/%/sounds.h $(BUILD)/%/sounds.c: $(SOUND_TOOL) $(SOUND_ASSETS) \
    $(BUILD)/%/SOUND_ASSETS.setting
	$(call say,SOUND)
	$(Q)$(SOUND_TOOL) --out $(@D) $(SOUND_ASSETS)

GENERATED_HEADERS += $(BUILD)/gen/sounds.h
GENERATED_SOURCES += $(BUILD)/gen/sounds.c
ROM_BANKS += $(BUILD)/gen/sounds.bin

.PHONY: audition
audition: $(SOUND_TOOL) ## Write every effect and piece of music as a WAV
	@mkdir -p $(BUILD)/audition
	$(Q)$(SOUND_TOOL) --wav $(BUILD)/audition $(SOUND_ASSETS)
	@echo "Wrote $(BUILD)/audition"
