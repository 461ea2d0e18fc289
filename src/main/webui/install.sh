#!/usr/bin/env bash
# Installs the console's packages, unless those of the lock file are there.
set -euo pipefail
cd "$(dirname "$0")"

[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
