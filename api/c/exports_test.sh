#!/usr/bin/env bash
# Usage: exports_test.sh NM LIBRARY HEADER
# The library exports the functions that the header declares, and nothing else.
set -euo pipefail

diff <(grep -v '^ *//' "$3" | grep -oE '\bwick_[a-z_]+\(' | tr -d '(' | sort -u) \
  <("$1" --dynamic --defined-only "$2" | awk '{print $3}' | sort)
