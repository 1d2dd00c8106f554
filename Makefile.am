AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(LIBRARIES_CFLAGS)
# What an initializer leaves out is zero, as the z of most points is.
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wno-missing-field-initializers $(BUILD_CFLAGS)
AM_LDFLAGS = $(BUILD_LDFLAGS)
LDADD = libmazed.a $(LIBRARIES_LIBS) -lm

bin_PROGRAMS = mazed
mazed_SOURCES = src/main.c
mazed_CFLAGS = $(AM_CFLAGS) -Wconversion -Wshadow
dist_man1_MANS = docs/mazed.1

# bash looks for a file with the program's own name.
completiondir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/cli/completion.bash '$(DESTDIR)$(completiondir)/mazed'
uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/mazed'

noinst_LIBRARIES = libmazed.a
libmazed_a_CFLAGS = $(mazed_CFLAGS)
nodist_libmazed_a_SOURCES = embedded.c
libmazed_a_SOURCES = $(front_end_sources) $(engine_sources)

# Each folder lists its own files.
front_end_sources =
engine_sources =
page_files =
test_sources =
include src/cli/sources.am
include src/http/sources.am
include src/api/sources.am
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

embedded_files = src/api/openapi.json $(page_files)
embedded.c: $(embedded_files) src/base/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/base/embed.sh '$(FONT)' '$(srcdir)' $(embedded_files) > $@.tmp
	$(AM_V_at)mv $@.tmp $@

## Tests

if CAN_TEST
check_PROGRAMS = tests/suite
TESTS = tests/suite
else
check-local:
	@echo 'The tests need Criterion and libcurl; ./bootstrap check installs them.' >&2; exit 1
endif

LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = export CRITERION_OUTPUTS=tap:- ASAN_OPTIONS=abort_on_error=1 \
	LSAN_OPTIONS=suppressions='$(abs_srcdir)/tests/support/leaks.supp':print_suppressions=0;

tests_suite_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DMAZED_PROGRAM='"$(abs_builddir)/mazed"' -DSOURCE_DIR='"$(abs_srcdir)"'
# Wrapping the allocator lets a test fail each allocation in turn.
tests_suite_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=task_alloc
tests_suite_LDADD = $(LDADD) $(TESTING_LIBS)
tests_suite_SOURCES = $(test_sources)

## Benchmarks and fuzzers, built on demand

EXTRA_PROGRAMS = tests/bench/core tests/fuzz/fuzzer
tests_bench_core_SOURCES = tests/bench/core.c
# Needs CC=clang and --enable-sanitizers=fuzzer-no-link,address,undefined; see tests/fuzz/run.
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c
tests_fuzz_fuzzer_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer

.PHONY: bench
bench: mazed tests/bench/core
	$(srcdir)/tests/bench/run '$(abs_builddir)'

CLEANFILES = embedded.c $(EXTRA_PROGRAMS)
EXTRA_DIST = README.md Dockerfile bootstrap src/base/embed.sh src/cli/completion.bash \
	$(embedded_files) docs \
	tests/support/leaks.supp tests/support/threads.supp tests/generate/known_answers.txt \
	tests/bench tests/fuzz tests/system tests/browser

# Whole folders are listed above, and a working copy has more in them than the project's files.
dist-hook:
	find $(distdir) \( -name node_modules -o -name __pycache__ -o -name .deps -o -name .dirstamp \
		-o -name '*.o' \) -prune -exec rm -rf {} +
	cd $(distdir) && rm -f $(EXTRA_PROGRAMS)
