# Formatting, static analysis, and the compile flags that clangd reads.

C_FILES := $(call find_files,cart ffi src tools tests,%.c %.h)

.PHONY: lint lint-c format format-c
lint: lint-c ## Check formatting and run the linters
format: format-c ## Format every source file

format-c:
	$(Q)$(CLANG_FORMAT) -i $(or $(FILES),$(C_FILES))

lint-c:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(or $(FILES),$(C_FILES))
