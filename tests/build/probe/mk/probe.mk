# The banks are whichever files a test has put in banks/.
ROM_BANKS += $(wildcard banks/*.bin)

$(BUILD)/tools/read_rom: $(call native_objects,read_rom.c) $(NATIVE_LIB)
	$(link_tool)
