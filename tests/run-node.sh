#!/bin/sh
# For `meson test`: run-node.sh SERVER FILE. Exit status 77 means skipped.
set -eu

skip() {
    echo "$1; scripts/test installs what is missing."
    exit 77
}

node -e 'require("node:test").after.name' 2>/dev/null || skip "Node.js 18 or later is not installed"
[ -d "$(dirname "$0")/node_modules" ] || skip "The packages of tests/package.json are not installed"
case $2 in
*/web/*) command -v "${CHROMIUM:-chromium}" >/dev/null || skip "Chromium is not installed" ;;
esac

GRUNDYD=$(realpath "$1") exec node --test --test-reporter=tap "$2"
