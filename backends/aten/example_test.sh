#!/usr/bin/env bash
set -euo pipefail
cd backends/aten

[[ $(./example testdata/model.pt 1 2) == 1 ]]
[[ $(./example testdata/model.pt 1 5 2>&1) == *"RuntimeError: "*"(1x5 and 2x3)" ]]
