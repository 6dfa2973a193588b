#!/usr/bin/env bash
# Tries an installed Hullwright from an empty folder: its commands, then its window.
# usage: xvfb-run -a packaging/smoke-test.sh /path/to/hullwright
set -euo pipefail
hullwright=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export HULLWRIGHT_HOME=$scratch/home
unset QT_QPA_PLATFORM PYTHONPATH

printf 'Slag: Smoke 煙 Дым\nS\nH\nPD\n' > ship.txt
"$hullwright" sheet ship.txt -o sheet.pdf
"$hullwright" export sheet.pdf --to png -o picture.png
"$hullwright" arrange picture.png -o arranged.json
"$hullwright" check arranged.json | grep 'Smoke 煙 Дым: legal'
"$hullwright" schema > schema.json
# Enough battles to start a second process.
printf 'Slag: Spark\nS M\nH PD\n' > rival.txt
"$hullwright" battle rival.txt rival.txt --runs 400 --cores 2 -o game.json | grep 'Of 400 battles'
"$hullwright" sheet game.json -o game.pdf

# A fleet's tab lists the stock and indexes it in a child process, so this proves both.
printf '{"version": 1, "game": "fleet", "name": "Smoke fleet"}' > fleet.json
"$hullwright" arranged.json fleet.json 2> errors.txt &
timeout 60 xdotool search --sync --name 'Smoke fleet' > /dev/null
for _ in $(seq 120); do
    grep -rqs Sovereign home/cache && break
    sleep 0.5
done
grep -rq Sovereign home/cache
if grep Traceback errors.txt; then
    cat errors.txt
    exit 1
fi
echo "Smoke test passed: $hullwright"
