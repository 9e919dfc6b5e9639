#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Written by `judge ci gradescope`.
set -euo pipefail
tools=${AUTOGRADER_ROOT:-/autograder}/source/tools
bash "$tools/install"
PATH=$tools/bin:$PATH "$tools/bin/judge" doctor
