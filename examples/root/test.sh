#!/bin/sh
# The one command for CI. While you edit, add --watch.
cd "$(dirname "$0")" && exec tendigit test --strict --min-coverage 100 "$@"
