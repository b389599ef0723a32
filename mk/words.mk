# The names and journal entries in src/sim/kinds/ go to the ROM, not to memory.

$(BUILD)/tools/words: $(call native_objects,tools/words/main.c $(TEXT_SOURCES))
	$(link_tool)

$(BUILD)/gen/words.bin: $(BUILD)/tools/words
	$(call say,WORDS)
	$(Q)$< $@
