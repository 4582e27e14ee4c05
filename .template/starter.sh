# shellcheck shell=bash
# shellcheck disable=SC2154 # engine.sh sets root
# Makes the maker's part of a new game in the working folder, from a folder of starters/.

# sync_lines PATTERN FORMAT NAMES: a filter for a file that holds a list, one entry to a line. The
# lines that match PATTERN are the entries, and FORMAT makes an entry from a name. Entries for the
# NAMES keep their order, other entries go, and names that had no entry are added at the end.
sync_lines() {
    PATTERN=$1 FORMAT=$2 NAMES=$3 awk '
        function bare(line) { gsub(/[ \\]/, "", line); return line }
        BEGIN {
            count = split(ENVIRON["NAMES"], entries)
            for (i = 1; i <= count; i++) wanted[bare(entries[i] = sprintf(ENVIRON["FORMAT"], entries[i]))] = 1
        }
        { lines[NR] = $0 }
        $0 ~ ENVIRON["PATTERN"] { is_entry[last = NR] = 1; seen[bare($0)] = 1 }
        END {
            for (n = 1; n <= NR; n++) {
                if (!is_entry[n] || bare(lines[n]) in wanted) print lines[n]
                for (i = 1; n == last && i <= count; i++) if (!(bare(entries[i]) in seen)) print entries[i]
            }
        }'
}

# sync_macro FILE NAMES: makes the file's X(NAME) lines those of these names.
sync_macro() {
    local entries
    entries=$(tr '[:lower:]' '[:upper:]' <<<"$2" | sed -E 's/[A-Z0-9_]+/X(&)/g')
    edit "$1" sync_lines '^ +X[(][A-Z0-9_]+[)]' "    %-95s\\" "$entries"
}

# register_sources MODULES: makes the lists of C files, entity types, moves and modules fit what the game has.
register_sources() {
    local sources types moves
    sources=$(cd src/game && find . -name '*.c' ! -path ./main.c | cut -c 3- | LC_ALL=C sort)
    edit src/game/meson.build sync_lines "^  '.*[.]c',\$" "  '%s'," "$sources"
    types=$(grep -rhoE '^const EntityType [A-Z0-9_]+_TYPE' src/game | sed 's/.* //; s/_TYPE$//' | LC_ALL=C sort)
    sync_macro src/game/entities.h "$types"
    moves=$(grep -rhoE '^const Move [A-Z0-9_]+_MOVE' src/game | sed 's/.* //; s/_MOVE$//' | LC_ALL=C sort)
    sync_macro src/game/moves.h "$moves"
    edit src/meson.build sync_lines "^subdir[(]'modules/" "subdir('modules/%s')" "$1"
    sync_macro src/game/main.c "$1"
}

# A filter for effects.ini: drops each section that names a sound which the game lacks.
keep_effects() {
    awk -v RS= '!match($0, /sound = [a-z0-9_]+/) ||
        !system("ls assets/sounds/" substr($0, RSTART + 8, RLENGTH - 8) ".* >/dev/null 2>&1") {
            print separator $0
            separator = "\n"
        }'
}

# A filter for tuning.ini: drops the section of each move that the game lacks.
keep_tuning() {
    ROOT=$root awk -v RS= '{ file = "src/game/moves/" substr($1, 2, length($1) - 2) ".c" }
        !/^\[/ || !system("test -f " file " || ! test -f \"$ROOT\"/" file) {
            print separator $0
            separator = "\n"
        }'
}

# apply_edits FOLDER: runs each sed script there, such as assets/effects.ini.sed, on the file that it is named for.
apply_edits() {
    local script
    [[ -d $1 ]] || return 0
    while IFS= read -r script; do
        ! sed -f "$1/$script" "${script%.sed}" | cmp -s - "${script%.sed}" || refuse "$1/$script changes nothing."
        edit "${script%.sed}" sed -f "$1/$script"
    done < <(cd "$1" && find . -name '*.sed' | cut -c 3-)
}

# install_starter STARTER MODULES
install_starter() {
    local -r folder=$root/.template/starters/$1
    local first_level
    copy_listed "$folder/list.txt" "$2"
    cp "$root/.template/README.md" .
    [[ ! -d $folder/files ]] || cp -RL "$folder/files/." .
    apply_edits "$folder/edits"
    register_sources "$2"
    edit assets/effects.ini keep_effects
    edit assets/tuning.ini keep_tuning
    first_level=$(list_setting "$folder/list.txt" first_level)
    [[ -z $first_level ]] || edit src/game/game.c sed "s|\(first_level = \)\".*\"|\1\"$first_level\"|"
}
