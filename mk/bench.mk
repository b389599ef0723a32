# Benchmarks. They are never tests: docs/speed.md has the targets and the method.

$(BUILD)/tools/bench: private TOOL_LIBS += -lxxhash
$(BUILD)/tools/bench: $(call native_objects,$(wildcard tools/bench/*.c)) $(NATIVE_LIB)
	$(link_tool)

.PHONY: bench
bench: $(CART) $(BUILD)/plummet.html $(BUILD)/floors ## Time rollback, generation, the tools and `make watch`; PARTS= picks
	@tools/setup bench host browser
	@$(MAKE) $(BUILD)/tools/bench
	@$(NODE) tools/host/bench/main.js $(BUILD) $(PARTS)
