#!/bin/sh
# For `meson test`: run-node.sh SERVER FILE. Exit status 77 means skipped.
set -eu

skip() {
    echo "$1."
    exit 77
}

require() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

PATH=$PATH:/usr/sbin
node --test-reporter=tap -e "" 2>/dev/null || skip "Node.js 18.18 or later is not installed"
[ -d "$(dirname "$0")/node_modules" ] || skip "The packages of tests/package.json are not installed"
case $2 in
*tests/web/*) require "${CHROMIUM:-chromium-headless-shell}" ;;
*tests/deploy/*) require nginx && require promtool && require systemd-analyze && require groff ;;
esac

GRUNDYD=$(realpath "$1") exec node --test --test-reporter=tap "$2"
