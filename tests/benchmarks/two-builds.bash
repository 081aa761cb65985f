# What the benchmarks of whole commands share. The first argument of the script is the other build.
other=$(cd "$1" && pwd)/bin/tendigit
[ -x "$other" ] || other=${other%/bin/tendigit}/cli/target/quick/tendigit/bin/tendigit
[ -x "$other" ] || { echo "$1 holds no build of Tendigit" >&2; exit 2; }
cd "$(dirname "$0")/../.."
TENDIGIT_NO_CACHE=1 ./tendigit --version >/dev/null
ours=$PWD/cli/target/quick/tendigit/bin/tendigit

unset TENDIGIT_NO_CACHE
scratch=$(mktemp -d)
export XDG_CACHE_HOME=$scratch LC_ALL=C TIMEFORMAT='%3R %3U %3S'
trap 'rm -rf "$scratch"' EXIT

# Waits for so many class-data archives, which the first use of a command has had made.
await_archives() {
  for _ in $(seq 600); do
    [ "$(find "$scratch" -name '*.note' | wc -l)" -lt "$1" ] || break
    sleep 1
  done
}

heading() {
  echo '| Command | Other, ms | This, ms | Ratio | Ratio of CPU time |'
  echo '|---|--:|--:|--:|--:|'
}

# shellcheck disable=SC2086 # A command is several words.
timed() { { time $1 >/dev/null; } 2>&1; }

# take_turns NAME RUNS THEIRS OURS: prints a row with the best of each.
take_turns() {
  for _ in $(seq "$2"); do
    echo "other $(timed "$3")"
    echo "ours $(timed "$4")"
  done | awk -v name="$1" '
    NF != 4 { print name ": " $0 > "/dev/stderr"; exit 1 }
    !($1 in wall) || $2 < wall[$1] { wall[$1] = $2 }
    !($1 in cpu) || $3 + $4 < cpu[$1] { cpu[$1] = $3 + $4 }
    END {
      printf "| %s | %d | %d | %.2f | %.2f |\n", name, 1000 * wall["other"], 1000 * wall["ours"],
        wall["other"] / wall["ours"], cpu["other"] / cpu["ours"]
    }'
}
