# Programs that try the recipes out. Sanitizers would mean compiling the game again.
SCENE_SUPPORT := $(call native_objects,tests/support/scene.c tests/support/picture.c)
$(BUILD)/tools/scenes: $(call native_objects,$(wildcard tests/scenes/*.c))
$(BUILD)/tools/wages: $(call native_objects,tests/scenes/recipes/wages.c)

$(BUILD)/tools/scenes $(BUILD)/tools/wages: private TOOL_LIBS += $$(pkg-config --libs cmocka)
$(BUILD)/tools/scenes $(BUILD)/tools/wages: $(SCENE_SUPPORT) $(NATIVE_LIB)
	$(call say,LINK)
	$(Q)$(CC) $(filter %.o,$^) $(NATIVE_LIB) $(TOOL_LIBS) -o $(PARTIAL)
	$(publish)

TRIAL_OBJECTS := $(SCENE_SUPPORT) $(call native_objects,$(call find_files,tests/scenes,%.c))
$(TRIAL_OBJECTS): private FILE_CFLAGS = $(CMOCKA_CFLAGS)
$(TRIAL_OBJECTS): | $(BUILD)/gen/content.h $(BUILD)/gen/sprites.h $(BUILD)/gen/sounds.h
