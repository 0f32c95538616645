# CHECK="a.c b.h" limits the C checks to those files.
CHECK ?= $(shell find src tests -name '*.[ch]')
# The analyser knows va_start only by its name from before C23.
TIDY_FLAGS := -D__builtin_c23_va_start=__builtin_va_start \
  -std=c23 $(INCLUDES) $(WARNINGS) -Itests/native -Xclang -analyzer-config -Xclang mode=shallow
EMSCRIPTEN_INCLUDES = --target=wasm32-unknown-emscripten --sysroot=$(shell em-config CACHE)/sysroot

.PHONY: lint lint-shaders lint-format lint-layers lint-web format
lint: lint-format lint-layers lint-web $(patsubst %,build/tidy/%.ok,$(filter %.c,$(CHECK))) \
  lint-shaders

lint-format:
	@clang-format-22 --dry-run --Werror $(CHECK)
lint-layers:
	@tools/check-layers.sh
lint-web:
	@node_modules/.bin/biome ci --colors=off --error-on-warnings && node_modules/.bin/tsc

build/lint/assemble_shaders: $(call objects,native,tests/lint/assemble_shaders.c \
  src/render/shader_text.c src/core/text.c src/core/error.c build/generated/shaders.c)
	@mkdir -p $(@D) && $(CC) $^ -lm -o $@
lint-shaders: build/lint/assemble_shaders
	@rm -rf build/lint/shaders && mkdir build/lint/shaders
	@$< build/lint/shaders $(notdir $(wildcard shaders/*.*))
	@glslangValidator build/lint/shaders/* >$<.log || { grep -B1 ERROR $<.log; exit 1; }

build/tidy/src/platform/web/%: TIDY_FLAGS += $(EMSCRIPTEN_INCLUDES)
build/tidy/%.ok: % .clang-tidy | build/include
	@mkdir -p $(@D) && clang-tidy-22 --quiet $< -- $(TIDY_FLAGS) 2>$@.log || { cat $@.log; exit 1; }
	@touch $@

format:
	clang-format-22 -i $(CHECK)
	node_modules/.bin/biome check --write
