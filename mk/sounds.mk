# The sound bank: recipes and scores in, clips and their index out. docs/sound.md is the manual.

SOUND_TOOL := $(BUILD)/tools/sounds
SOUND_TOOL_SOURCES := $(wildcard tools/sounds/*.c) $(TEXT_SOURCES)
SOUND_ASSETS := $(call find_assets,assets/sounds assets/music,%.recipes %.score)

$(SOUND_TOOL): $(call native_objects,$(SOUND_TOOL_SOURCES))
	$(link_tool)

# A pattern rule, so that one run makes both on any version of make.
$(BUILD)/%/sounds.bin $(BUILD)/%/sounds.h: $(SOUND_TOOL) $(SOUND_ASSETS) \
    $(BUILD)/%/SOUND_ASSETS.setting
	$(call say,SOUND)
	$(Q)$(SOUND_TOOL) --out $(@D) $(SOUND_ASSETS)

$(BUILD)/gen/SOUND_ASSETS.setting: | names-in-sounds names-in-music

GENERATED_HEADERS += $(BUILD)/gen/sounds.h

.PHONY: audition
audition: names-in-sounds names-in-music names-in-other
audition: $(SOUND_TOOL) ## Write every effect and piece of music as a WAV
	$(start_staging)
	$(Q)$(SOUND_TOOL) --wav $(STAGING) $(SOUND_ASSETS)
	$(call deliver,$(BUILD)/audition)
	@echo "Wrote $(BUILD)/audition"

# --- Tests ---

AUDIO_TEST_OBJECTS := $(call checked_objects,tests/present/audio/speakers.c)
$(AUDIO_TEST_OBJECTS): | $(BUILD)/gen/sounds.h $(BUILD)/gen/content.h
$(call checked_objects,tests/present/audio/speakers.c): private FILE_CFLAGS = $(CMOCKA_CFLAGS)
$(patsubst %.c,$(BUILD)/%,$(wildcard tests/present/audio/*_test.c)): $(AUDIO_TEST_OBJECTS)

# The compiler's tests run a sanitised copy of it, which they find beside themselves.
SOUND_CHECKED_OBJECTS := $(call checked_objects,$(SOUND_TOOL_SOURCES))
$(BUILD)/checked/tools/sounds/%.o: private FILE_CFLAGS := -ffp-contract=off
$(BUILD)/tests/sounds/sounds: $(SOUND_CHECKED_OBJECTS)
	$(call say,LINK)
	$(Q)$(CC) $(SANITIZE) $^ $(TOOL_LIBS) -o $(PARTIAL)
	$(publish)

$(BUILD)/tests/sounds/compiler_test: $(BUILD)/tests/sounds/sounds
$(BUILD)/tests/sounds/synth_test: $(filter-out %/main.o,$(SOUND_CHECKED_OBJECTS))
