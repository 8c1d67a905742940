#!/usr/bin/env bash
# Usage: check_test.sh WICK ARGUMENT...
# The body of a wick_check_test.
set -euo pipefail

wick=$PWD/$1
shift
# Bazel presents each file as a link, and imports don't follow links out of their folders.
mkdir "$TEST_TMPDIR/files"
tar --create --dereference --exclude="./${wick#"$PWD"/}" --exclude=./external . |
  tar --extract --directory="$TEST_TMPDIR/files"
cd "$TEST_TMPDIR/files"
exec "$wick" check "$@"
