# WebAssembly objects. Code that touches every texel is built for speed, and the rest for size.
EMCC := NODE_PATH=/usr/share/nodejs emcc
WASM_FLAGS := -msimd128 -msse2 -mbulk-memory

# Emscripten 4 compiles C23. Debian's 3.1.6 cannot, so there clang 22 compiles against its headers,
# keeping to the wasm features that its linker knows.
ifneq ($(shell emcc -dumpversion 2>/dev/null | grep '^3\.'),)
WASM_CC := clang-22 $(shell $(EMCC) --cflags $(WASM_FLAGS)) -mcpu=mvp -msign-ext -mnontrapping-fptoint \
  $(filter-out -msse2,$(WASM_FLAGS))
else
WASM_CC := $(EMCC) $(WASM_FLAGS)
endif

WASM_LEVEL := -Oz
build/wasm/src/core/%.o build/wasm/src/makers/%.o: WASM_LEVEL := -O2
build/wasm/src/formats/%.o build/wasm/tests/%.o: WASM_LEVEL := -O3

build/wasm/%.o: %.c | build/include
	@mkdir -p $(@D) && $(WASM_CC) $(COMMON) $(WASM_LEVEL) -c $< -o $@
