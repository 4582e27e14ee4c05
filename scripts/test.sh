# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Runs the tests: as they are, under the fuzzer, across compilers, for coverage, and as benchmarks.

# meson counts test programs. Its JUnit file has the cases inside them. Fails if none passed.
print_totals() {
    local -r report=$1
    local -i cases=0 failed=0 skipped=0
    if [[ -f $report ]]; then
        cases=$({ grep -o '<testcase ' "$report" || true; } | wc -l)
        failed=$({ grep -oE '<(failure|error)[ />]' "$report" || true; } | wc -l)
        skipped=$({ grep -o '<skipped' "$report" || true; } | wc -l)
    fi
    local -r -i passed=$((cases - failed - skipped))
    (($2 == 0 || failed > 0)) || failed=1 # a program that crashed between two cases
    ((passed + failed > 0)) || echo "No test ran." >&2
    echo "$passed passed, $failed failed$( ((skipped == 0)) || echo ", $skipped skipped")"
    ((passed > 0 && failed == 0))
}

# meson names the cases that failed, and leaves what they said in its log.
print_reasons() {
    [[ ! -f $1 ]] || awk '/^not ok/ { left = 60 } /^(ok|=+) / { left = 0 } left-- > 0' "$1"
}

run_tests() {
    local folder=build
    local setup=quick log=testlog
    local -a choice=() targets=()
    [[ $# -le 1 || $1 == --target ]] || refuse_usage
    case ${1:-} in
    '') ;;
    --target | --target=*)
        choose_target "$@"
        prepare_target_tests
        setup=ports log=testlog-$target choice=(--suite "$target") targets=("$name" tests/count_pixels)
        ;;
    --sanitize) folder=build-sanitize ;;
    --long)
        need ccache
        setup=all choice=(--num-processes 2)
        ;;
    --only-long)
        need ccache
        setup=all choice=(--num-processes 2 --suite long)
        ;;
    --levels) setup=all choice=(--suite levels) targets=("$name") ;;
    *) refuse_usage ;;
    esac
    # First, so that if this run stops early, nothing of the last one can be taken for its result.
    # Each port has its own log, since CI tests both at once.
    rm -rf "$root/$folder/meson-logs/$log"* "$root/$folder"/tests/{{failed,map}-*.png,findings}
    need build test
    if [[ ${1:-} == --sanitize ]]; then
        choice+=(--timeout-multiplier 5)
        # -g1 has the line numbers that a report needs, and is quicker to compile and link.
        configure $folder "${FEATURES[@]}" -Dtests=enabled -Doptimization=1 -Db_sanitize=address,undefined \
            '-Dc_args=-g1 -fsanitize=float-cast-overflow -fno-sanitize-recover=all'
    else
        configure_usual
    fi
    ninja -C "$root/$folder" ${targets[@]+"${targets[@]}"} >&2
    local -r report=$root/$folder/meson-logs/$log-$setup.junit.xml
    local -i status=0
    meson test -C "$root/$folder" --no-rebuild --print-errorlogs --logbase "$log" --setup $setup ${choice[@]+"${choice[@]}"} || status=1
    ((status == 0)) || print_reasons "${report%.junit.xml}.txt"
    print_totals "$report" $status
}

# fuzz_one TARGET SEEDS OPTION...: what it learns, and any input that crashes, stay in build-fuzz/.
fuzz_one() {
    local -r corpus=build-fuzz/corpus-$2 log=build-fuzz/$2.log
    mkdir -p "$corpus"
    "build-fuzz/tests/fuzz/fuzz_$1" -max_len=8192 -timeout=20 -artifact_prefix="build-fuzz/$2-" \
        "${@:3}" "$corpus" "tests/fuzz/seeds/$2" >"$log" 2>&1 || {
        tail -n 60 "$log" >&2
        return 1
    }
    echo "$2: $(grep "^Done" "$log")"
}

fuzz() {
    [[ $# == 0 || ($# == 1 && $1 =~ ^[1-9][0-9]*$) ]] || refuse_usage
    need build test fuzz
    cd "$root" || exit
    local -a options=(-max_total_time="${1:-}")
    if (($# == 0)); then
        options=(-seed=1 -runs=4000 -max_total_time=20)
        rm -rf build-fuzz/corpus-*
    fi
    CC=clang configure build-fuzz "${FEATURES[@]}" -Dtests=enabled -Dfuzz=true -Db_lundef=false \
        -Db_sanitize=address,undefined '-Dc_args=-g1 -fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
    local seeds targets
    targets=$(ninja -C build-fuzz -t targets all)
    grep -q '^tests/fuzz/fuzz_' <<<"$targets" || { echo 'The build has no fuzzer.' >&2 && exit 1; }
    for seeds in tests/fuzz/seeds/*; do
        seeds=${seeds##*/}
        # A module's fuzzer is missing once the module is deleted, or if it needs the sample game.
        if ! grep -q "^tests/fuzz/fuzz_${seeds#*_}:" <<<"$targets"; then
            echo "$seeds: skipped, since this game has no such fuzzer"
            continue
        fi
        quietly ninja -C build-fuzz "tests/fuzz/fuzz_${seeds#*_}"
        fuzz_one "${seeds#*_}" "$seeds" "${options[@]}"
    done
}

# fingerprint PROGRAM: the last state of every replay, a wing, and a route that the solver finds.
fingerprint() {
    "$1" replay tests/replays || return
    [[ ! -d src/modules/dungeon ]] || { "$1" generate --seed 1 --rooms 100 -o "$1.tmx" >/dev/null && cksum <"$1.tmx"; } || return
    [[ ! -d src/modules/solver ]] || "$1" solve "$(find assets/levels -name '*.tmx' | sort | tail -n 1)" --budget 20000 || (($? == 1))
}

compare() {
    need build compare
    cd "$root" || exit
    local compiler level tunables first='' printed
    for compiler in gcc clang; do
        for level in 0 2; do
            local folder=build-$compiler-O$level
            CC=$compiler configure "$folder" "${FEATURES[@]}" -Dtests=disabled -Doptimization=$level -Ddebug=false
            quietly ninja -C "$folder" "$name"
            for tunables in '' glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2; do
                printed=$(GLIBC_TUNABLES=$tunables fingerprint "$folder/$name")
                first=${first:-$printed}
                diff <(echo "$first") <(echo "$printed")
                echo "the same: $compiler -O$level $tunables"
            done
        done
    done
}

# Measures the game, and the folders of the engine that need no SDL. The lines that no test reached
# are listed in build-coverage/missed.txt.
coverage() {
    need build test coverage
    cd "$root" || exit
    rm -f build-coverage/missed.txt
    configure build-coverage "${FEATURES[@]}" -Dtests=enabled -Db_coverage=true -Doptimization=1
    ninja -C build-coverage >&2
    find build-coverage -name '*.gcda' -delete
    meson test -C build-coverage --no-rebuild --setup all --no-suite template --timeout-multiplier 5 >&2
    gcovr --root . --filter 'src/(engine/(core|motion|content|physics|sim|replay)|game)/' --print-summary \
        --output build-coverage/missed.txt build-coverage
}

bench() {
    cd "$root" || exit
    if [[ ${1:-} == --target* ]]; then
        local -i words=2
        [[ $1 != --target=* ]] || words=1
        choose_target "${@:1:words}"
        [[ $target == web ]] || refuse_usage
        prepare_target_tests
        exec node tests/ports/web/bench.mjs "${@:words+1}"
    fi
    need build test
    configure_usual
    ninja -C build "$name" tests/benchmarks >&2
    exec build/tests/benchmarks "$@"
}
