# The floor tool, and the files that are made with it.

FLOORS := $(BUILD)/floors

$(FLOORS): private TOOL_LIBS += -lpng
$(FLOORS): $(call native_objects,$(wildcard tools/floors/*.c)) $(NATIVE_LIB)
	$(link_tool)

.PHONY: floors
floors: $(FLOORS) ## Build the floor tool, which shows, audits and plays floors
