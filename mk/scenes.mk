# The frozen scenes: tests/scenes/README.md.

$(BUILD)/tests/scenes/scenes_test: $(call checked_objects,tests/scenes/state.c)
$(call checked_objects,tests/scenes/state.c): private FILE_CFLAGS = $(CMOCKA_CFLAGS)

.SECONDEXPANSION:
$(call checked_objects,tests/scenes/state.c): | $$(GENERATED_HEADERS)
