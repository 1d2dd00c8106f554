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

# An image is its programs, the libraries that they load, and the licences of those and of the fonts.
# Static linking is not an option, since Debian has no static cJSON.
COPY docs/deploy/gather /usr/local/bin/

# ldd does not list glibc's converter for UTF-16, which iconv loads by its line in gconv-modules.
RUN install -D -s build/mazed /slim/mazed && \
    gather /slim $(ldd build/mazed | grep -o '/[^ ]*') \
        /usr/lib/*/gconv/UTF-16.so /usr/lib/*/gconv/gconv-modules \
        /usr/share/doc/fonts-dejavu-core/copyright /usr/share/doc/fonts-sil-andika/copyright \
        /usr/share/doc/fonts-symbola/copyright

# The renderers of SVG and PDF. librsvg needs the table of media types for an embedded picture.
# What the slim image has already is left out.
RUN set -- /usr/bin/rsvg-convert /usr/bin/pdfinfo /usr/bin/pdftocairo /usr/bin/pdftoppm && \
    gather /renderers "$@" $(ldd "$@" | grep -oP '\s\K/\S+' | sort -u) /etc/fonts/fonts.conf \
        /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/mime/mime.cache \
        /usr/lib/*/gdk-pixbuf-2.0/*/loaders.cache && \
    cd /slim && find . -type f -exec rm -f /renderers/{} \;

# Without SVG and PDF input: docker build --target slim
FROM scratch AS slim
COPY --from=build /slim /
USER 65532:65532
ENV MAZED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/mazed", "--healthcheck"]
ENTRYPOINT ["/mazed"]

FROM slim
COPY --from=build /renderers /
