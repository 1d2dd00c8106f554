# Builds the npm package as build/mazed-VERSION.tgz. `./bootstrap npm` runs this from the top of the
# tree, once it has built build/mazed, from whose /openapi.json the types are written.
#
# The package must stay under 300 KB. The ordinary way of building WebAssembly gives over 480 KB
# gzipped, so this one parts from it:
# - The engine is optimized as one program. WebAssembly passes even a small struct through memory,
#   and only with every caller in view can LLVM pass its members instead.
# - Only the files in `quick` are optimized for speed. In the rest nothing is inlined unless it asks
#   to be, since many short functions compress better than a few long ones.
# - Binaryen, run twice, and Zopfli each take off a little more.
# - wasm/ replaces the largest parts of wasi-libc, and the commands that the package does not have.
include $(wildcard src/*/sources.am)

out := build/npm
version := $(lastword $(shell build/mazed --version))
comma := ,
space := $() $()

# The portable library, as Makefile.am has it, less batches and tar, the catalog and junctions.
sources := $(filter %.c,$(engine_sources)) src/library/no_codecs.c src/platform/portable.c
left_out := src/engine/batch/% %/tar.c %/catalog.c src/solve/prepared/junction%
sources := $(filter-out $(left_out),$(sources))
sources += $(wildcard src/npm/wasm/*.c)
quick := src/generate/cells/% src/grid/create.c src/solve/algorithms/bfs.c src/write/data/arrays.c
exports := run mazed_status mazed_media_type mazed_data mazed_size mazed_free
features := bulk-memory sign-ext nontrapping-fptoint

CLANG := clang
clang := $(CLANG) --target=wasm32-wasi $(features:%=-m%)
# There are no threads, and clang 14 cannot have thread-local storage without them.
cflags := -std=c11 -Wall -Wextra -Wno-missing-field-initializers -Wconversion -Wshadow $(WERROR) \
	-D_GNU_SOURCE -D_Thread_local= -DWITHOUT_HELP -DPACKAGE_VERSION='"$(version)"' -Isrc \
	$(shell pkg-config --cflags libcjson)
for_speed := -O2 -fno-unroll-loops
for_size := -Oz -fno-inline-functions -Xclang -disable-llvm-passes
bitcode := $(sources:%.c=$(out)/%.bc)
# LLVM makes its calls of sin and the like only at the very end, so it would drop these as unused.
libc := $(out)/src/npm/wasm/libc.bc

.DELETE_ON_ERROR:

build/mazed-$(version).tgz: $(addprefix $(out)/,wasm.js schemas.d.ts element.js) \
		$(wildcard src/npm/lib/*) src/npm/package.json src/npm/README.md
	rm -rf $(out)/package
	mkdir $(out)/package
	cp $(filter-out src/npm/lib/%.js,$^) $(out)/package
	esbuild $(filter-out %/element.js,$(filter src/npm/lib/%.js,$^)) --minify-whitespace \
		--log-level=warning --outdir=$(out)/package
	cp /usr/share/doc/wasi-libc/copyright $(out)/package/wasi-libc-copyright.txt
	cd $(out)/package && npm pkg set version=$(version) && npm pack --silent --pack-destination .. >/dev/null
	gzip -dc $(out)/$(@F) >$(out)/package.tar
	zopfli --i5 -c $(out)/package.tar >$@

$(out)/schemas.d.ts: src/npm/tools/write-types.js build/mazed
	mkdir -p $(@D)
	node $^ >$@

# The element's sources become one file, which shares the engine with the rest of the package.
$(out)/element.js: src/npm/lib/element.js $(filter %.js,$(page_files))
	esbuild $< --bundle --minify --format=esm --target=es2022 --log-level=warning \
		--external:./calls.js --external:./engine.js --outfile=$@

$(out)/wasm.js: $(out)/mazed.wasm
	zopfli --i5 $<
	printf "export default '%s';\n" "$$(base64 -w0 $<.gz)" >$@

$(out)/mazed.wasm: $(out)/linked.wasm
	wasm-opt -Oz -Oz --one-caller-inline-max-function-size=0 --low-memory-unused \
		--enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int $< -o $@

# With the stack first, its overflow is a trap and damages nothing. mazed.h asks for 256 KiB of it.
# engine.js makes the memory. Were it the module's own, Binaryen would cut the data into hundreds of
# pieces to leave out its zeros, and those compress better than the pieces' headers.
$(out)/linked.wasm: $(out)/engine.o $(libc)
	$(clang) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=524288 \
		-Wl,--import-memory,--initial-memory=720896,--max-memory=1073741824 \
		$(exports:%=-Wl,--export=%) $^ -o $@

# Only passes that shorten code. LLVM's own -Oz also rotates loops and threads jumps, which copy it.
tidy := sroa,early-cse<memssa>,instcombine,simplifycfg
by_members := cgscc(argpromotion,function(sroa,instcombine)),deadargelim
passes := internalize,globaldce,function($(tidy)),$(by_members)
passes := $(passes),cgscc(inline,function-attrs,function($(tidy))),ipsccp,globalopt,$(by_members)
passes := $(passes),function(memcpyopt,dse,correlated-propagation,adce,$(tidy))
passes := $(passes),globaldce,constmerge,mergefunc

$(out)/engine.o: $(filter-out $(libc),$(bitcode))
	llvm-link $^ -o $(out)/whole.bc
	opt -passes='$(passes)' -internalize-public-api-list=$(subst $(space),$(comma),$(exports)) \
		$(out)/whole.bc -o $(out)/optimized.bc
	llc -disable-lsr -filetype=obj $(out)/optimized.bc -o $@

$(out)/%.bc: %.c src/npm/package.mk configure.ac
	mkdir -p $(@D)
	$(clang) $(cflags) $(if $(filter $(quick),$<),$(for_speed),$(for_size)) \
		-emit-llvm -MMD -MP -c $< -o $@

-include $(bitcode:.bc=.d)
