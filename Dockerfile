ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY bootstrap ./
RUN ./bootstrap packages
COPY configure.ac Makefile.am ./
COPY docs/mazed.1 docs/
COPY tests/sources.am tests/
COPY src src
RUN ./bootstrap

# The image is the program, the libraries that it loads, and the licences of those and of its font.
# ldd does not list glibc's converter for UTF-16, which iconv loads by its line in gconv-modules.
# Static linking is not an option, since Debian has no static cJSON.
RUN set -eu; \
    install -D -s build/mazed /image/mazed; \
    for library in $(ldd build/mazed | grep -o '/[^ ]*') \
            /usr/lib/*/gconv/UTF-16.so /usr/lib/*/gconv/gconv-modules; do \
        install -D "$library" "/image$library"; \
        dpkg -S "*/$(basename "$library")" | cut -d: -f1; \
    done > packages; \
    for package in $(sort -u packages) fonts-dejavu-core; do \
        notice="/usr/share/doc/$package/copyright"; \
        if [ -f "$notice" ]; then install -D -m 644 "$notice" "/image$notice"; fi; \
    done

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV MAZED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/mazed", "--healthcheck"]
ENTRYPOINT ["/mazed"]
