#!/bin/sh
# Adds the portable Wordhall in this folder to the user's menu, or removes it with --remove.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
id=org.wordhall.Wordhall
entry=applications/$id.desktop

# Prints the paths, below share/, of the files that are copied unchanged.
plain_files() {
    (cd "$here/share" && find icons mime -type f)
}

# Quotes a path for an Exec line: first as an argument, then as a desktop file's string.
quoted() {
    printf '%s\n' "$1" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' -e 's/.*/"&"/'
}

add() {
    plain_files | while read -r file; do
        install -D -m 644 "$here/share/$file" "$data/$file"
    done
    mkdir -p "$data/applications"
    {
        grep -v '^Exec=' "$here/share/$entry"
        printf 'Exec=%s %%f\n' "$(quoted "$here/bin/wordhall")"
    } >"$data/$entry"
    echo "Wordhall is in your menu."
}

remove() {
    plain_files | while read -r file; do
        rm -f "$data/$file"
    done
    rm -f "$data/$entry"
    echo "Wordhall is out of your menu. Your scores are kept."
}

case $* in
'') add ;;
--remove) remove ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
# Not every desktop has these caches, and the menu entry works without them.
update-desktop-database "$data/applications" 2>/dev/null || true
update-mime-database "$data/mime" 2>/dev/null || true
touch -c "$data/icons/hicolor"
