ACLOCAL_AMFLAGS = -I build-aux
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(LIBRARIES_CFLAGS)
# What an initializer leaves out is zero, as the z of most points is.
TEST_CFLAGS = -std=c11 -Wall -Wextra -Wno-missing-field-initializers $(BUILD_CFLAGS)
AM_CFLAGS = $(TEST_CFLAGS) -Wconversion -Wshadow -fvisibility=hidden
AM_LDFLAGS = $(BUILD_LDFLAGS)
LDADD = libfront.la libengine.la

lib_LTLIBRARIES = libmazed.la
libmazed_la_SOURCES =
libmazed_la_LIBADD = libengine.la
libmazed_la_LDFLAGS = $(AM_LDFLAGS) -version-info 1:0:0 -no-undefined
include_HEADERS = src/mazed.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = mazed.pc

noinst_LTLIBRARIES = libengine.la
libengine_la_SOURCES = $(engine_sources)
libengine_la_LIBADD = $(CJSON_LIBS) $(CODECS_LIBS) -lm

if PORTABLE
libengine_la_SOURCES += \
	src/library/no_codecs.c \
	src/platform/portable.c
else
libengine_la_SOURCES += \
	$(codec_sources) \
	src/platform/child.c \
	src/platform/child.h \
	src/platform/confine.c \
	src/platform/confine.h \
	src/platform/posix.c
nodist_libengine_la_SOURCES = font_files.c

# The program has the engine built in, so that it runs without being installed.
bin_PROGRAMS = mazed
mazed_SOURCES = src/main.c
noinst_LTLIBRARIES += libfront.la
libfront_la_SOURCES = $(front_end_sources)
nodist_libfront_la_SOURCES = service_files.c
libfront_la_LIBADD = $(SERVICE_LIBS)
dist_man1_MANS = docs/mazed.1

# bash looks for a file with the program's own name.
completiondir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/cli/completion.bash '$(DESTDIR)$(completiondir)/mazed'
uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/mazed'
endif

# Each folder lists its own files. Those that need a codec or the font are codec_sources.
front_end_sources =
engine_sources =
codec_sources =
page_files =
test_sources =
include src/cli/sources.am
include src/http/sources.am
include src/api/sources.am
include src/library/sources.am
include src/engine/sources.am
include src/read/sources.am
include src/write/sources.am
include src/draw/sources.am
include src/image/sources.am
include src/generate/sources.am
include src/transform/sources.am
include src/solve/sources.am
include src/analyze/sources.am
include src/grid/sources.am
include src/base/sources.am
include src/web/sources.am
include tests/sources.am

EMBED = $(AM_V_GEN)$(SHELL) $(srcdir)/src/base/embed.sh
embedded_files = src/api/openapi.json $(page_files)

font_files.c: src/base/embed.sh Makefile
	$(EMBED) font_files 'plain.ttf=$(FONT)' 'child.ttf=$(CHILD_FONT)' \
		'emoji.ttf=$(EMOJI_FONT)' > $@.tmp && mv $@.tmp $@

embed.js: $(page_files) src/base/bundle.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/base/bundle.sh $(srcdir)/src/web/element/embed.js \
		> $@.tmp && mv $@.tmp $@

embed.js.gz: embed.js
	$(AM_V_GEN)gzip -9n < embed.js > $@.tmp && mv $@.tmp $@

service_files.c: $(embedded_files) embed.js.gz src/base/embed.sh Makefile
	$(EMBED) service_files embed.js=embed.js embed.js.gz=embed.js.gz \
		$$(for file in $(embedded_files); do echo "$${file#src/}=$(srcdir)/$$file"; done) \
		> $@.tmp && mv $@.tmp $@

## Tests

if CAN_TEST
check_PROGRAMS = tests/suite
TESTS = tests/suite tests/library/installed
else
check-local:
	@echo 'The tests need Criterion and libcurl; ./bootstrap check installs them.' >&2; exit 1
endif

LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = export SOURCE_DIR='$(abs_srcdir)' CC='$(CC)' MAKE='$(MAKE)' \
	HOST_CFLAGS='$(BUILD_CFLAGS)' CRITERION_OUTPUTS=tap:- ASAN_OPTIONS=abort_on_error=1 \
	LSAN_OPTIONS=suppressions='$(abs_srcdir)/tests/support/leaks.supp':print_suppressions=0;

tests_suite_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DMAZED_PROGRAM='"$(abs_builddir)/mazed"' -DSOURCE_DIR='"$(abs_srcdir)"'
tests_suite_CFLAGS = $(TEST_CFLAGS)
# Wrapping the allocator lets a test fail each allocation in turn.
tests_suite_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=task_alloc
tests_suite_LDADD = $(LDADD) $(TESTING_LIBS)
tests_suite_SOURCES = $(test_sources)

## Benchmarks and fuzzers, built on demand

EXTRA_PROGRAMS = tests/bench/core tests/fuzz/fuzzer
tests_bench_core_SOURCES = tests/bench/core.c
tests_bench_core_CFLAGS = $(TEST_CFLAGS)
# Needs CC=clang and --enable-sanitizers=fuzzer-no-link,address,undefined; see tests/fuzz/run.
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c
tests_fuzz_fuzzer_CFLAGS = $(TEST_CFLAGS)
tests_fuzz_fuzzer_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer

.PHONY: bench
bench: mazed tests/bench/core
	$(srcdir)/tests/bench/run '$(abs_builddir)'

CLEANFILES = embed.js embed.js.gz font_files.c service_files.c $(EXTRA_PROGRAMS)
EXTRA_DIST = \
	$(embedded_files) \
	Dockerfile \
	README.md \
	bootstrap \
	docs \
	src/base/bundle.sh \
	src/base/embed.sh \
	src/cli/completion.bash \
	src/npm \
	tests/bench \
	tests/browser \
	tests/fuzz \
	tests/generate/known_answers.txt \
	tests/library \
	tests/npm \
	tests/support/leaks.supp \
	tests/support/threads.supp \
	tests/system

# Whole folders are listed above, and a working copy has more in them than the project's files.
dist-hook:
	find $(distdir) \( -name node_modules -o -name __pycache__ -o -name .deps -o -name .dirstamp \
		-o -name '*.o' -o -name '*.log' -o -name '*.trs' \) -prune -exec rm -rf {} +
	cd $(distdir) && rm -f $(EXTRA_PROGRAMS)
