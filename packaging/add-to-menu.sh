#!/bin/sh
# Adds the bundle in this folder to the current user's application menu.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps"
cp "$here/hullwright.svg" "$share/icons/hicolor/scalable/apps/"
{
    grep -v '^Exec=' "$here/hullwright.desktop"
    printf 'Exec="%s/hullwright-app" %%F\n' "$here"
} > "$share/applications/hullwright.desktop"
echo "Hullwright is in your application menu."
