# Every tests/bench/NAME_bench.c runs as wasm under Node, and every NAME_bench.mjs runs as it is.
# Other C files there are built for those scripts to start. ONLY picks by name.
PICTURES ?= $(wildcard $(SAMPLES)/photos/*.png)
KERNELS := $(call objects,wasm,$(call sources_in,src/core src/formats tests/bench/support) \
  build/generated/codecs.c)
BENCH_PROGRAMS := $(patsubst tests/bench/%.c,build/bench/%.cjs,$(wildcard tests/bench/*.c))
chosen_benches = $(filter $(ONLY:%=$(1)/%_bench.$(2)),$(3))

build/bench/kernels.a: $(KERNELS)
	@mkdir -p $(@D) && rm -f $@ && emar qcs $@ $^
build/bench/%.cjs: build/wasm/tests/bench/%.o build/bench/kernels.a
	@$(EMCC) -O3 $(WASM_FLAGS) $^ -sNODERAWFS -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB \
	  -sTOTAL_STACK=5MB -sSINGLE_FILE -sENVIRONMENT=node -sEXIT_RUNTIME -o $(@:.cjs=.js) \
	  && mv $(@:.cjs=.js) $@

.PHONY: bench
bench: $(filter-out %_bench.cjs,$(BENCH_PROGRAMS)) $(call chosen_benches,build/bench,cjs,$(BENCH_PROGRAMS)) \
  page build/texelscope
	@for bench in $(call chosen_benches,build/bench,cjs,$(BENCH_PROGRAMS)) \
	  $(call chosen_benches,tests/bench,mjs,$(wildcard tests/bench/*.mjs)); do \
	  node --no-liftoff $$bench $(PICTURES) || exit 1; done
