# shellcheck shell=bash
# shellcheck disable=SC2154 # the script that sources this one sets root, the template's folder
# Reads engine.txt and each starter's list.txt, and copies the files that they name.

# list_setting LIST KEY: the value on the list's `KEY = value` line, if it has one.
list_setting() { sed -n "s/^$2 = //p" "$1"; }

all_modules() { sed -n 's/^\[\(.*\)\]$/\1/p' "$root/.template/engine.txt"; }

all_starters() (cd "$root/.template/starters" && printf '%s\n' */ | tr -d /)

# has_word WORDS WORD: whether WORD is one of the WORDS, which spaces separate.
has_word() { [[ " $1 " == *" $2 "* ]]; }

# files_matching PATTERN: the template's files that the pattern names, or that are in a folder that
# it names. What editors and file browsers leave behind is left out.
files_matching() (
    cd "$root" || exit
    { compgen -G "$1" || true; } | while IFS= read -r path; do
        find -L "$path" \( -name __pycache__ -o -name '*.tiled-session' -o -name '.#*' -o -name '*~' \
            -o -name '.*.swp' -o -name .DS_Store \) -prune -o ! -type d -print || exit
    done
)

# list_changes LIST MODULES: prints +PATH for each file that a line takes, and -PATH for each that a
# line leaves out. A line that takes nothing is an error, except that tests are optional.
list_changes() {
    local line sign=+ files
    while read -r line || [[ -n $line ]]; do
        case $line in
        '' | '#'* | *' = '*) ;;
        '['*']') if has_word "$2" "${line:1:${#line}-2}"; then sign=+; else sign=-; fi ;;
        '!'*) files_matching "${line#!}" | sed 's/^/-/' ;;
        *)
            files=$(files_matching "$line") || return
            if [[ -n $files ]]; then
                printf '%s\n' "$files" | sed "s/^/$sign/"
            elif [[ $sign == + && $line != tests/* ]]; then
                echo "$1: the template has no '$line'." >&2
                return 1
            fi
            ;;
        esac
    done <"$1"
}

# listed_files LIST MODULES: the files that the list gives a game with these modules. Where several
# lines match a file, the last of them decides.
listed_files() {
    list_changes "$@" | awk '{ is_taken[substr($0, 2)] = /^\+/ }
        END { for (path in is_taken) if (is_taken[path]) print path }' | LC_ALL=C sort
}

# copy_listed LIST MODULES: copies those files into the working folder. A link is copied as what it
# leads to, or editing the copy would edit the file at its other end. The copies are dated now, so
# that ninja rebuilds whatever an upgrade has changed.
copy_listed() {
    local files
    files=$(listed_files "$@") || return
    tar -C "$root" -chf - -T - <<<"$files" | tar --no-same-owner -xmf -
}
