# shellcheck shell=sh
# What the scripts share. They source it from the top of the repository.

PATH=$PATH:/usr/sbin:/sbin # for nginx and debootstrap

say() {
    echo "== $*" >&2
}

# A need is PACKAGE:COMMAND, PACKAGE:lib=MODULE (for pkg-config), PACKAGE:header=FILE, PACKAGE:file=PATH or
# PACKAGE:runtime=NAME (one of clang's).
is_met() {
    case ${1#*:} in
    lib=*) pkg-config --exists "${1#*=}" ;;
    header=*) echo "#include <${1#*=}>" | ${CC:-cc} -E - ;;
    file=*) test -e "${1#*=}" ;;
    runtime=*) find "$(clang -print-resource-dir)/lib/" -name "libclang_rt.${1#*=}*" | grep . ;;
    *) command -v "${1#*:}" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the Debian packages of the needs that are not met.
need() {
    missing=
    for wanted; do
        is_met "$wanted" || missing="$missing ${wanted%%:*}"
    done
    [ -n "$missing" ] || return 0
    if ! command -v apt-get >/dev/null || { [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; }; then
        say "Install these, then try again (the names are Debian's):$missing"
        exit 1
    fi
    say "Installing with apt-get$([ "$(id -u)" = 0 ] || echo ", through sudo"):$missing"
    as_root apt-get update -qq >&2 || say "Going on with the package lists that there are."
    # shellcheck disable=SC2086 # a list of words
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2
}

need_build_tools() {
    need gcc:cc meson:meson ninja-build:ninja pkg-config:pkg-config libmicrohttpd-dev:lib=libmicrohttpd \
        libcjson-dev:lib=libcjson libgmp-dev:lib=gmp libsodium-dev:lib=libsodium libutf8proc-dev:lib=libutf8proc \
        libxxhash-dev:lib=libxxhash libc6-dev:header=stdio.h "$@"
}

need_node_packages() {
    need nodejs:node npm:npm ca-certificates:update-ca-certificates
    if ! cmp -s tests/package-lock.json tests/node_modules/.installed-lock.json; then
        say "Installing the test tools into tests/node_modules"
        (cd tests && npm ci --no-audit --no-fund >&2)
        cp tests/package-lock.json tests/node_modules/.installed-lock.json
    fi
}

# configure DIRECTORY [MESON OPTION]...: sets a build directory up, or brings it up to date.
configure() {
    [ ! -f "$1/build.ninja" ] || set -- "$@" --reconfigure
    setup_log=$(meson setup "$@" 2>&1) || {
        echo "$setup_log" >&2
        exit 1
    }
}

# build_quietly DIRECTORY [TARGET]...: shows the output only if the build fails.
build_quietly() {
    build_log=$(ninja -C "$@" 2>&1) || {
        echo "$build_log" >&2
        exit 1
    }
}

# Before GCC 14 and Clang 18, sanitized programs crash at random under the wider address randomisation of
# recent kernels.
run_sanitized() {
    if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}

# run_tests DIRECTORY [MESON TEST OPTION]...: tests/tally.js counts the failures afterward, from the log.
run_tests() {
    rm -f "$1/meson-logs/testlog.json"
    run_sanitized meson test --print-errorlogs -C "$@" || true
}

# await_url PID LOG: prints a starting server's address once it is in the log, or fails if the server ends.
await_url() {
    until grep -so 'http://.*' "$2"; do
        kill -0 "$1" 2>/dev/null || { cat "$2" >&2 && return 1; }
        sleep 0.1
    done
}
