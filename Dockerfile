# BASE is any Debian or Ubuntu image. Only the program and its libraries reach the final image.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        gcc libc6-dev meson ninja-build pkg-config \
        libcjson-dev libgmp-dev libmicrohttpd-dev libsodium-dev libutf8proc-dev libxxhash-dev
WORKDIR /source
COPY meson.build openapi.yaml ./
COPY include include
COPY src src
# ldd cannot see the module that the C library loads to read UTF-16.
RUN meson setup build --prefix /usr --strip \
    && meson install -C build --destdir /image \
    && ldd /image/usr/bin/grundyd | grep -o '/[^ ]*' | xargs cp --parents --dereference -t /image \
    && cp --parents -t /image /usr/lib/*/gconv/UTF-16.so /usr/lib/*/gconv/gconv-modules

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV GRUNDYD_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/grundyd", "--healthcheck"]
ENTRYPOINT ["/usr/bin/grundyd"]
