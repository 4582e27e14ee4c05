# shellcheck shell=bash
# shellcheck disable=SC2154 # the script that sources this one sets root, the template's folder
# Filters that turn the template's manual into the manual of one game.

# keep_marked MARKS: drops the text that has a mark other than these, and then the marks themselves.
# Marked text stands between <!-- MARK --> and <!-- /MARK --> on lines of their own, or on a line
# that ends with <!-- MARK -->. Text under several marks is kept only if the game has all of them.
keep_marked() {
    awk -v known=" template kit campaign $({ all_starters && all_modules; } | xargs) " -v kept=" $1 " '
        function has(words, word) { return index(words, " " word " ") }
        function fail(why) { print why > "/dev/stderr"; failed = 1; exit 1 }
        /^<!-- [a-z0-9_-]+ -->$/ && has(known, $2) {
            open[++depth] = $2
            hidden += !has(kept, $2)
            next
        }
        /^<!-- \/[a-z0-9_-]+ -->$/ && has(known, substr($2, 2)) {
            if (!depth || "/" open[depth] != $2) fail("line " NR ": " $0 " closes no mark")
            hidden -= !has(kept, open[depth--])
            next
        }
        hidden { next }
        {
            while (match($0, / <!-- [a-z0-9_-]+ -->$/) && has(known, $(NF - 1))) {
                if (!has(kept, $(NF - 1))) next
                $0 = substr($0, 1, RSTART - 1)
            }
            # Dropped text leaves two blank lines together, so blank lines wait for the next text.
            if ($0 == "" && !in_code) { needs_blank = has_text; next }
            if (needs_blank) print ""
            if (/^```/) in_code = !in_code
            needs_blank = 0
            has_text = 1
            print
        }
        END { if (depth && !failed) fail("<!-- " open[depth] " --> is never closed") }'
}

# mend_links: for a page of docs/ in the working folder. A link to a page that this game lacks
# becomes plain text, and a table row that begins with such a link is dropped.
mend_links() {
    local page script='s|](\.\./CHANGELOG\.md|](../.engine/CHANGELOG.md|g'
    for page in "$root"/docs/*.md; do
        page=${page##*/}
        [[ -e docs/$page ]] || script+="; /^| \[[^]]*](${page}[^)]*) |/d; s/\[\([^]]*\)](${page}[^)]*)/\1/g"
    done
    sed "$script"
}

# rename_program NAME: puts the game's program in place of the template's. The public header and
# the file formats, such as rollick.h and rollick-replay, have the same names in every game.
rename_program() {
    OLD=$(project_name "$root") NEW=$1 awk '{
        for (done = ""; at = index($0, ENVIRON["OLD"]); $0 = rest) {
            rest = substr($0, at + length(ENVIRON["OLD"]))
            done = done substr($0, 1, at - 1) ENVIRON[rest ~ /^([-_]|\.h([^a-z]|$))/ ? "OLD" : "NEW"]
        }
        print done $0
    }'
}

# The manual's front page, made from the table of pages in the template's README.
manual_contents() {
    printf '# Manual\n\n'
    sed -n '/^## Manual/,/^## /p' "$root/README.md" | grep -E '^(\||<!--)' | sed 's|](docs/|](|g'
}

# adapt_page NAME MARKS
adapt_page() { keep_marked "$2" | mend_links | rename_program "$1"; }

# adapt_manual NAME MARKS: rewrites the pages of docs/ in the working folder.
adapt_manual() {
    local page
    manual_contents >docs/README.md
    for page in docs/*.md; do
        edit "$page" adapt_page "$@" || refuse "The marks in the template's $page do not pair up."
    done
}
