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
libmazed_a_SOURCES = \
	src/cli/arguments.c src/cli/arguments.h src/cli/help.c src/cli/help.h src/cli/messages.c \
	src/cli/messages.h src/cli/output.c src/cli/output.h src/cli/run.c src/cli/run.h \
	src/cli/serve.c src/cli/serve.h src/cli/server_options.c src/cli/server_options.h \
	src/http/access_log.c src/http/access_log.h src/http/address.c src/http/address.h \
	src/http/client.c src/http/client.h src/http/door.c src/http/door.h src/http/exchange.c \
	src/http/exchange.h src/http/head.c src/http/head.h src/http/healthcheck.c \
	src/http/inbox.c src/http/inbox.h src/http/loop.c src/http/loop.h src/http/server.c \
	src/http/server.h src/http/shared.h src/http/tcp.c src/http/tcp.h src/http/upload.c \
	src/http/upload.h src/http/workers.c src/http/workers.h \
	src/api/caching.c src/api/caching.h src/api/call.h src/api/compression.c \
	src/api/compression.h src/api/cors.c src/api/cors.h src/api/handlers.h src/api/metrics.c \
	src/api/metrics.h src/api/openapi_parameters.c src/api/openapi_parameters.h \
	src/api/problem.c src/api/problem.h src/api/response.c src/api/response.h \
	src/api/route_command.c src/api/route_health.c src/api/route_metrics.c \
	src/api/route_openapi.c src/api/route_page.c src/api/router.c src/api/router.h \
	src/api/routes.c src/api/routes.h src/api/service.h \
	src/engine/batch.c src/engine/batch.h src/engine/batch_notes.c src/engine/batch_notes.h \
	src/engine/catalog.c src/engine/catalog.h src/engine/commands.c src/engine/commands.h \
	src/engine/demands.c src/engine/demands.h src/engine/filter.c src/engine/filter.h \
	src/engine/forecast.c src/engine/forecast.h src/engine/job.h src/engine/kinds.c \
	src/engine/kinds.h src/engine/limits.h src/engine/lines.c src/engine/lines.h \
	src/engine/overrule.h src/engine/param.c src/engine/param.h src/engine/param_spelling.c \
	src/engine/param_spelling.h src/engine/param_table.c src/engine/param_table.h \
	src/engine/params.c src/engine/params.h src/engine/picture_options.c \
	src/engine/picture_options.h src/engine/pipeline.c src/engine/pipeline.h \
	src/engine/print_options.c src/engine/print_options.h src/engine/queries.c \
	src/engine/queries.h src/engine/query.c src/engine/query.h src/engine/read_options.c \
	src/engine/read_options.h src/engine/recipe_options.c src/engine/recipe_options.h \
	src/engine/report_options.c src/engine/report_options.h src/engine/schedule.c \
	src/engine/schedule.h src/engine/seeker.c src/engine/seeker.h src/engine/shared_options.c \
	src/engine/shared_options.h src/engine/single.c src/engine/single.h src/engine/variety.c \
	src/engine/variety.h src/engine/verify.c src/engine/verify.h \
	src/read/decode.c src/read/decode.h src/read/endpoints.c src/read/endpoints.h \
	src/read/locks.c src/read/locks.h src/read/mask.c src/read/mask.h src/read/queries.c \
	src/read/queries.h src/read/reader.c src/read/reader.h src/read/reading.c \
	src/read/reading.h src/read/route.c src/read/route.h src/read/tokens.c src/read/tokens.h \
	src/read/cells/cells.c src/read/cells/cells.h src/read/cells/items.h \
	src/read/cells/records.c src/read/cells/records.h src/read/cells/sides.c \
	src/read/cells/sides.h \
	src/read/json/check.c src/read/json/check.h src/read/json/document.c \
	src/read/json/document.h src/read/json/fixtures.c src/read/json/fixtures.h \
	src/read/json/graph.c src/read/json/graph.h src/read/json/kinds.c src/read/json/kinds.h \
	src/read/json/loose.c src/read/json/loose.h src/read/json/matrix.c src/read/json/matrix.h \
	src/read/json/members.c src/read/json/members.h src/read/json/passages.c \
	src/read/json/passages.h src/read/json/plan.c src/read/json/plan.h src/read/json/points.c \
	src/read/json/points.h src/read/json/proposal.c src/read/json/proposal.h \
	src/read/json/scan.c src/read/json/scan.h src/read/json/terrain.c src/read/json/terrain.h \
	src/read/json/tiled.c src/read/json/tiled.h \
	src/read/photo/closeup.c src/read/photo/closeup.h src/read/photo/ends.c \
	src/read/photo/ends.h src/read/photo/hints.h src/read/photo/hull.c src/read/photo/hull.h \
	src/read/photo/paint.c src/read/photo/paint.h src/read/photo/photo.c \
	src/read/photo/photo.h src/read/photo/signs.c src/read/photo/signs.h \
	src/read/photo/site.c src/read/photo/site.h src/read/photo/survey.c \
	src/read/photo/survey.h src/read/photo/trail.c src/read/photo/trail.h \
	src/read/photo/walk.c src/read/photo/walk.h \
	src/read/picture/drawing.c src/read/picture/drawing.h src/read/picture/hole.c \
	src/read/picture/hole.h src/read/picture/ink.c src/read/picture/ink.h \
	src/read/picture/ink_bounds.c src/read/picture/ink_bounds.h src/read/picture/lattice.c \
	src/read/picture/lattice.h src/read/picture/picture.c src/read/picture/picture.h \
	src/read/picture/runs.c src/read/picture/runs.h src/read/picture/sample.c \
	src/read/picture/sample.h \
	src/read/terrain/number_table.c src/read/terrain/number_table.h \
	src/read/terrain/occupancy.c src/read/terrain/occupancy.h src/read/terrain/thresholds.h \
	src/read/terrain/values.c src/read/terrain/values.h \
	src/read/text/aligned.c src/read/text/aligned.h src/read/text/captions.c \
	src/read/text/captions.h src/read/text/colors.c src/read/text/colors.h \
	src/read/text/corridors.c src/read/text/corridors.h src/read/text/fields.c \
	src/read/text/fields.h src/read/text/glyphs.h src/read/text/legend.c \
	src/read/text/legend.h src/read/text/legend_looks.c src/read/text/legend_looks.h \
	src/read/text/legend_markers.c src/read/text/legend_markers.h \
	src/read/text/legend_notes.c src/read/text/legend_notes.h src/read/text/legend_rest.c \
	src/read/text/legend_rest.h src/read/text/legend_walls.c src/read/text/legend_walls.h \
	src/read/text/lines.c src/read/text/lines.h src/read/text/literal.c \
	src/read/text/literal.h src/read/text/movingai.c src/read/text/movingai.h \
	src/read/text/notes.c src/read/text/notes.h src/read/text/padding.c \
	src/read/text/padding.h src/read/text/printout.c src/read/text/printout.h \
	src/read/text/quotes.c src/read/text/quotes.h src/read/text/r_matrix.c \
	src/read/text/r_matrix.h src/read/text/rows.c src/read/text/rows.h src/read/text/ruling.c \
	src/read/text/ruling.h src/read/text/separator.c src/read/text/separator.h \
	src/read/text/sheet.c src/read/text/sheet.h src/read/text/sheet_tiles.c \
	src/read/text/sheet_tiles.h src/read/text/table.c src/read/text/table.h \
	src/read/text/text.c src/read/text/text.h src/read/text/words.c src/read/text/words.h \
	src/write/arrays.c src/write/arrays.h src/write/cairo_pen.c src/write/cairo_pen.h \
	src/write/costs.c src/write/costs.h src/write/document.c src/write/document.h \
	src/write/extras.c src/write/extras.h src/write/font.c src/write/font.h src/write/graph.c \
	src/write/graph.h src/write/overlay.c src/write/overlay.h src/write/pdf.c src/write/pdf.h \
	src/write/pdf_pen.c src/write/pdf_pen.h src/write/pdf_press.c src/write/pdf_press.h \
	src/write/pdf_surface.c src/write/pdf_surface.h src/write/pdf_underlay.c \
	src/write/pdf_underlay.h src/write/picture.c src/write/picture.h src/write/pixel_route.c \
	src/write/pixel_route.h src/write/png.c src/write/png.h src/write/png_exact.c \
	src/write/png_exact.h src/write/png_smooth.c src/write/png_smooth.h src/write/problem.c \
	src/write/problem.h src/write/report.h src/write/route.c src/write/route.h \
	src/write/svg.c src/write/svg.h src/write/tar.c src/write/tar.h src/write/text.c \
	src/write/text.h src/write/text_lines.c src/write/text_styles.h src/write/text_table.c \
	src/write/text_tiles.c src/write/tile_map.c src/write/tile_map.h src/write/tiled.c \
	src/write/tiled.h src/write/tmx.c src/write/tmx.h src/write/tokens.c src/write/tokens.h \
	src/write/verdict.c src/write/verdict.h src/write/writer.c src/write/writer.h \
	src/draw/book.c src/draw/book.h src/draw/canvas.c src/draw/canvas.h src/draw/chains.c \
	src/draw/chains.h src/draw/easel.h src/draw/filters.c src/draw/filters.h \
	src/draw/geometry.h src/draw/inset.c src/draw/inset.h src/draw/levels.c src/draw/levels.h \
	src/draw/locks.c src/draw/locks.h src/draw/looks.c src/draw/looks.h src/draw/marks.c \
	src/draw/marks.h src/draw/page.c src/draw/page.h src/draw/palette.c src/draw/palette.h \
	src/draw/pen.h src/draw/plate.c src/draw/plate.h src/draw/press.h src/draw/scene.c \
	src/draw/scene.h src/draw/square_walls.c src/draw/square_walls.h src/draw/trail.c \
	src/draw/trail.h src/draw/tubes.c src/draw/tubes.h src/draw/type.c src/draw/type.h \
	src/draw/walls.c src/draw/walls.h \
	src/image/bitmap.h src/image/bmp_decoder.c src/image/bytes.h src/image/codecs.h \
	src/image/color.h src/image/decoding.c src/image/decoding.h src/image/distance.c \
	src/image/distance.h src/image/frame.c src/image/frame.h src/image/gif_decoder.c \
	src/image/image.c src/image/image.h src/image/image_file.h src/image/jpeg_decoder.c \
	src/image/jpeg_encoder.c src/image/jpeg_encoder.h src/image/jpeg_escape.h \
	src/image/light.c src/image/light.h src/image/netpbm_decoder.c src/image/pixels.c \
	src/image/pixels.h src/image/plane.c src/image/plane.h src/image/png_caveat.h \
	src/image/png_decoder.c src/image/png_encoder.c src/image/png_encoder.h \
	src/image/png_task.h src/image/polyline.c src/image/polyline.h src/image/posted.h \
	src/image/regions.c src/image/regions.h src/image/round_line.c src/image/round_line.h \
	src/image/spot.h src/image/webp_decoder.c \
	src/generate/aldous_broder.c src/generate/backtracker.c src/generate/binary_tree.c \
	src/generate/carver.c src/generate/carver.h src/generate/cave.c src/generate/caverns.c \
	src/generate/caverns.h src/generate/chunk.c src/generate/chunk.h \
	src/generate/difficulty.c src/generate/difficulty.h src/generate/division.c \
	src/generate/division_avx2.c src/generate/division_avx2.h src/generate/dungeon.c \
	src/generate/eller.c src/generate/explorer.c src/generate/explorer.h \
	src/generate/generator.h src/generate/generators.c src/generate/generators.h \
	src/generate/growing_tree.c src/generate/hunt_and_kill.c src/generate/kruskal.c \
	src/generate/kruskal.h src/generate/kruskal_rows.c src/generate/prim.c \
	src/generate/quarry.c src/generate/quarry.h src/generate/random_fill.c \
	src/generate/recipe.c src/generate/recipe.h src/generate/sidewinder.c \
	src/generate/walker.h src/generate/wilson.c \
	src/transform/braid.c src/transform/braid.h src/transform/descent.c \
	src/transform/descent.h src/transform/endpoints.c src/transform/endpoints.h \
	src/transform/finish.h src/transform/locks.c src/transform/locks.h src/transform/passes.c \
	src/transform/passes.h src/transform/places.c src/transform/places.h src/transform/room.c \
	src/transform/room.h src/transform/stairs.c src/transform/stairs.h src/transform/tiling.c \
	src/transform/tiling.h src/transform/unicursal.c src/transform/unicursal.h \
	src/transform/weave.c src/transform/weave.h \
	src/solve/astar.c src/solve/atlas.c src/solve/atlas.h src/solve/bfs.c \
	src/solve/bidirectional.c src/solve/dead_end_fill.c src/solve/dfs.c src/solve/frontier.h \
	src/solve/heap.c src/solve/heap.h src/solve/jps.c src/solve/jumps.c src/solve/jumps.h \
	src/solve/landmarks.c src/solve/landmarks.h src/solve/locked.c src/solve/locked.h \
	src/solve/queue.c src/solve/queue.h src/solve/search.h src/solve/solver.c \
	src/solve/solver.h src/solve/tremaux.c src/solve/wall_follower.c src/solve/waypoints.c \
	src/solve/waypoints.h \
	src/analyze/effort.c src/analyze/effort.h src/analyze/seen.c src/analyze/seen.h \
	src/analyze/split.h src/analyze/stats.c src/analyze/stats.h src/analyze/verdict.c \
	src/analyze/verdict.h \
	src/grid/bits.c src/grid/bits.h src/grid/clearance.c src/grid/clearance.h \
	src/grid/compass.c src/grid/compass.h src/grid/cost.c src/grid/cost.h src/grid/create.c \
	src/grid/encoding.c src/grid/encoding.h src/grid/figure.c src/grid/figure.h \
	src/grid/flood.c src/grid/flood.h src/grid/grid.c src/grid/grid.h src/grid/hex.c \
	src/grid/joints.c src/grid/joints.h src/grid/lanes.h src/grid/layout.c src/grid/layout.h \
	src/grid/letters.c src/grid/letters.h src/grid/mask.c src/grid/mask.h src/grid/maze.c \
	src/grid/maze.h src/grid/moves.c src/grid/moves.h src/grid/outlines.c src/grid/outlines.h \
	src/grid/paper.c src/grid/paper.h src/grid/passages.c src/grid/passages.h \
	src/grid/polar.c src/grid/provenance.h src/grid/rule.c src/grid/rule.h src/grid/shape.h \
	src/grid/shapes.c src/grid/shapes.h src/grid/square.c src/grid/tiles.c src/grid/tiles.h \
	src/grid/trace.h src/grid/triangle.c src/grid/upsilon.c \
	src/base/avx2.h src/base/budget.c src/base/budget.h src/base/buffer.c src/base/buffer.h \
	src/base/clock.h src/base/common.h src/base/cpus.c src/base/cpus.h src/base/crew.c \
	src/base/crew.h src/base/decimal.c src/base/decimal.h src/base/digits.h \
	src/base/embedded.h src/base/error.h src/base/forest.h src/base/json.c src/base/json.h \
	src/base/memory.c src/base/random.h src/base/task.c src/base/task.h src/base/text.c \
	src/base/text.h

embedded_files = \
	src/api/openapi.json \
	src/web/address.js \
	src/web/answer.js \
	src/web/api.js \
	src/web/board.js \
	src/web/book-form.js \
	src/web/book-plan.js \
	src/web/cell-shapes.js \
	src/web/clipboard.js \
	src/web/combinations.js \
	src/web/commentary.js \
	src/web/controls.css \
	src/web/copy-link.js \
	src/web/curl.js \
	src/web/dom.js \
	src/web/downloads.js \
	src/web/drawing.js \
	src/web/easel.js \
	src/web/endless.js \
	src/web/ends-tool.js \
	src/web/examples.js \
	src/web/floor.png \
	src/web/form.js \
	src/web/geometry.js \
	src/web/gestures.js \
	src/web/hex-floor.png \
	src/web/hex-wall.png \
	src/web/icon.svg \
	src/web/index.html \
	src/web/intake.js \
	src/web/layout.css \
	src/web/locks.js \
	src/web/main.js \
	src/web/maze-scene.js \
	src/web/mazes.js \
	src/web/notices.js \
	src/web/order.js \
	src/web/own-maze.js \
	src/web/packing.js \
	src/web/page.css \
	src/web/paint-cells.js \
	src/web/paint-fixtures.js \
	src/web/paint.js \
	src/web/pdf-file.js \
	src/web/pdf-paint.js \
	src/web/pdf-syntax.js \
	src/web/photo.js \
	src/web/picture.js \
	src/web/plain-words.js \
	src/web/playhead.js \
	src/web/presets.js \
	src/web/preview.js \
	src/web/readouts.js \
	src/web/recipe.js \
	src/web/reference.css \
	src/web/replay.js \
	src/web/sketch.js \
	src/web/stage.js \
	src/web/tab-api.js \
	src/web/tab-make.js \
	src/web/tab-play.js \
	src/web/tab-solve.js \
	src/web/tab-take.js \
	src/web/tab-watch.js \
	src/web/tabs.css \
	src/web/text-box.js \
	src/web/types.js \
	src/web/view.js \
	src/web/walk-tool.js \
	src/web/walk.js \
	src/web/wall.png \
	src/web/words.js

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
tests_suite_SOURCES = \
	tests/test_docs.c \
	tests/support/api.c tests/support/api.h tests/support/graph.c tests/support/graph.h \
	tests/support/mazes.c tests/support/mazes.h tests/support/photograph.c \
	tests/support/photograph.h tests/support/pictures.c tests/support/pictures.h \
	tests/support/programs.c tests/support/programs.h tests/support/reading.c \
	tests/support/reading.h tests/support/server.c tests/support/server.h \
	tests/cli/test_commands.c tests/cli/test_server_options.c \
	tests/http/test_capacity.c tests/http/test_heads.c tests/http/test_lifecycle.c \
	tests/http/test_loop.c tests/http/test_protocol.c \
	tests/api/test_batches.c tests/api/test_datasets.c tests/api/test_deadlines.c \
	tests/api/test_faults.c tests/api/test_grading.c tests/api/test_headers.c \
	tests/api/test_params.c tests/api/test_plans.c tests/api/test_queries.c \
	tests/api/test_routes.c \
	tests/read/test_cells.c tests/read/test_damage.c tests/read/test_decode.c \
	tests/read/test_endpoints.c tests/read/test_guesses.c tests/read/test_json.c \
	tests/read/test_lines.c tests/read/test_movingai.c tests/read/test_pasted.c \
	tests/read/test_photo.c tests/read/test_photographs.c tests/read/test_png.c \
	tests/read/test_round_trip.c tests/read/test_route.c tests/read/test_scanning.c \
	tests/read/test_table.c tests/read/test_terrain.c tests/read/test_text.c \
	tests/write/test_book.c tests/write/test_document.c tests/write/test_fast_drawing.c \
	tests/write/test_looks.c tests/write/test_maps.c tests/write/test_pdf_pen.c \
	tests/write/test_pictures.c tests/write/test_text.c \
	tests/image/test_codecs.c \
	tests/generate/test_combinations.c tests/generate/test_fast_paths.c \
	tests/generate/test_generators.c tests/generate/test_kinds.c \
	tests/generate/test_known_answers.c tests/generate/test_levels.c \
	tests/generate/test_outlines.c tests/generate/test_recipes.c \
	tests/solve/test_atlas.c tests/solve/test_locks.c tests/solve/test_solvers.c \
	tests/analyze/test_stats.c tests/analyze/test_verdict.c \
	tests/base/test_base.c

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
