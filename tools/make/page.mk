# The page has two builds of the core. The opening one knows only the first lesson, so that the
# first frame waits for few bytes. The full one comes later, and also runs in the worker.
WEB := $(call sources_in,src/platform/web)
OPENING_MAKERS := texture_makers board_makers plane_makers
OPENING_SHADERS := $(addprefix shaders/,mesh.vert $(addsuffix .frag,filtering present weighted_sum \
  error_sums) $(patsubst %,lib/%.glsl,prelude color lookup ellipse software probe epilogue tint))
OPENING_ONLY := $(patsubst %,build/generated/opening_%.c,makers lessons shaders) \
  $(addprefix src/platform/web/,page.c page_files.c exported.c) $(call sources_in,src/platform/opening)
OPENING_LIBRARY := $(wildcard src/core/*.c src/render/*.c src/app/*.c src/lessons/kit/*.c) \
  $(OPENING_MAKERS:%=src/makers/%.c) src/makers/maker.c \
  $(patsubst %,src/lessons/%.c,param scene report figure filtering)

# FAST=1 skips the optimiser, for a quick look.
LINK := $(if $(FAST),-O0 -sASSERTIONS=0,-Os) $(WASM_FLAGS) --no-entry -sMODULARIZE -sEXPORT_NAME=createCore \
  -sWASM_ASYNC_COMPILATION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFILESYSTEM=0 \
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0 \
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=2MB -sENVIRONMENT=web,worker -sTEXTDECODER=2 \
  -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_FUNCTIONS=_malloc,_free \
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8

build/generated/opening_makers.c: always
	@$(call write_if_changed,$(call maker_table,$(OPENING_MAKERS)))
build/generated/opening_lessons.c: always
	@$(call write_if_changed,$(call lesson_table,filtering))
build/generated/opening_shaders.c: tools/embed.sh $(OPENING_SHADERS)
	@mkdir -p $(@D) && $< embedded_shaders shaders $(OPENING_SHADERS) >$@

# All but what paints and averages the chessboard is built for size.
SMALL_LEVEL := -Oz
$(patsubst %,build/small/src/%.o,makers/board_makers core/paint core/texture core/color \
  core/linear_rows core/mips): SMALL_LEVEL := -O2
build/small/%.o: %.c | build/include
	@mkdir -p $(@D) && $(WASM_CC) $(COMMON) $(SMALL_LEVEL) -DNDEBUG -Wno-unused-variable -c $< -o $@
build/small/library.a: $(call objects,small,$(OPENING_LIBRARY))
	@rm -f $@ && emar qcs $@ $^
build/page/opening.js: $(call objects,small,$(OPENING_ONLY)) build/small/library.a
	@echo "link $@" && mkdir -p $(@D) && $(EMCC) $^ $(LINK) $(if $(FAST),,-Oz) -sMALLOC=emmalloc -o $@
build/page/full.js: $(call objects,wasm,$(WEB) $(TABLES) $(PORTABLE))
	@echo "link $@" && mkdir -p $(@D) && $(EMCC) $^ $(LINK) -o $@

.PHONY: page test-browser
page: dist/index.html
dist/index.html: tools/page.ts build/page/opening.js build/page/full.js $(ASSETS) LICENSE \
  $(TOOL_LIBRARY) $(shell find web -type f) $(wildcard assets/*.md)
	@node $< $(ASSETS) && echo "built dist/"

BROWSER_TESTS := $(filter $(ONLY:%=tests/browser/%.test.mjs),$(wildcard tests/browser/*.test.mjs))
test-browser: page build/texelscope
	@xvfb-run -a node --test --test-reporter=spec --test-concurrency=2 $(BROWSER_TESTS)
