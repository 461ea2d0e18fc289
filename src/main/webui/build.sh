#!/usr/bin/env bash
# Builds the console for Maven, doing only the steps whose input has changed.
set -euo pipefail
cd "$(dirname "$0")"

built=../../../target/classes/dev/shortline/console/site/files.txt

./install.sh
# Directories count too: deleting a file changes only its directory.
if [[ ! -f $built || -n $(find src index.html ./*.json vite.config.ts -newer "$built" -print -quit) ]]; then
  npm run --silent build -- --logLevel warn
fi
