# WebAssembly objects. Code that touches every texel is built for speed, and the rest for size.
EMCC := NODE_PATH=/usr/share/nodejs emcc
WASM_FLAGS := -msimd128 -msse2 -mbulk-memory
WASM_LEVEL := -Oz
build/wasm/src/core/%.o build/wasm/src/makers/%.o: WASM_LEVEL := -O2
build/wasm/src/formats/%.o build/wasm/tests/%.o: WASM_LEVEL := -O3

build/wasm/%.o: %.c | build/include
	@mkdir -p $(@D) && $(EMCC) $(COMMON) $(WASM_FLAGS) $(WASM_LEVEL) -c $< -o $@
