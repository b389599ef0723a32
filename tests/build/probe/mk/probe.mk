# A bank is the file that a test has put in banks/, or else empty.
$(BUILD)/gen/%.bin: banks/%.bin
	@mkdir -p $(@D) && cp $< $@
$(BUILD)/gen/%.bin:
	@mkdir -p $(@D) && : > $@

$(BUILD)/tools/read_rom: $(call native_objects,read_rom.c) $(NATIVE_LIB)
	$(link_tool)
