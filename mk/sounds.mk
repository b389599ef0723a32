# The sound bank: recipes, scores and WAVs in, clips and their index out. docs/sound.md is the manual.

# Each 1 more adds about 3% to the bank, and takes a little noise off.
SOUND_QUALITY := 35

SOUND_TOOL := $(BUILD)/tools/sounds
SOUND_TOOL_SOURCES := $(call find_files,tools/sounds,%.c) $(TEXT_SOURCES)
SOUND_ASSETS := $(call find_assets,assets,%.recipes %.score %.wav %.WAV)

# The tool shares the cart's transform. It has its own object, since the game's waits for sounds.h.
SOUND_TRANSFORM := $(BUILD)/native/tools/sounds/mdct.o
$(SOUND_TRANSFORM): src/engine/sound/mdct.c $(BUILD)/native/NATIVE_COMPILE.setting
	$(call compile,CC,$(NATIVE_COMPILE))

$(SOUND_TOOL): $(call native_objects,$(SOUND_TOOL_SOURCES)) $(SOUND_TRANSFORM)
	$(link_tool)

SOUND_LIBS := $$(pkg-config --libs sndfile samplerate)
$(SOUND_TOOL): private TOOL_LIBS += $(SOUND_LIBS)
$(BUILD)/tests/sounds/%: private TOOL_LIBS += $(SOUND_LIBS)

# The headers are written with the bank, but only if they change.
$(BUILD)/gen/sounds.h $(BUILD)/gen/clips.h: $(BUILD)/gen/sounds.bin ;
$(BUILD)/gen/sounds.bin: $(SOUND_TOOL) $(SOUND_ASSETS) $(BUILD)/gen/SOUND_ASSETS.setting \
    $(BUILD)/gen/SOUND_QUALITY.setting
	$(call say,SOUND)
	$(Q)$(SOUND_TOOL) --quality $(SOUND_QUALITY) --cache $(BUILD)/cache/sounds --out $(@D) $(SOUND_ASSETS)

$(BUILD)/gen/SOUND_ASSETS.setting: | names-in-sounds names-in-music

GENERATED_HEADERS += $(BUILD)/gen/sounds.h

.PHONY: audition
audition: names-in-sounds names-in-music names-in-other
audition: $(SOUND_TOOL) ## Write every effect and piece of music as a WAV
	$(start_staging)
	$(Q)$(SOUND_TOOL) --quality $(SOUND_QUALITY) --wav $(STAGING) $(SOUND_ASSETS)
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
$(BUILD)/tests/sounds/sounds: $(SOUND_CHECKED_OBJECTS) $(call checked_objects,src/engine/sound/mdct.c)
	$(call say,LINK)
	$(Q)$(CC) $(SANITIZE) $^ $(TOOL_LIBS) -o $(PARTIAL)
	$(publish)

$(BUILD)/tests/sounds/compiler_test: $(BUILD)/tests/sounds/sounds
$(BUILD)/tests/sounds/synth_test $(BUILD)/tests/sounds/packing_test: \
    $(filter-out %/main.o,$(SOUND_CHECKED_OBJECTS))
