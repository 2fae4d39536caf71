# shellcheck shell=bash
# Plays an installed Holecard by mouse. Sourced after screen.sh. The check defines three functions:
#   table OPTIONS   runs the window        icon   runs it as its menu entry does        cli ARGUMENTS   runs holecard-cli

table_title='Vegas Strip.*Holecard'
deal_button=(800 942)
hit_button=(290 942)
stand_button=(440 942)

# A seat named in another script, which hits 14 to 20 and wins, and then stands on 17 and loses.
player='Игрок'
practice=(--seat "$player:1000" --cards "Ts 9h 4c 8d 6s Kh Qd 7c Js")

open_table() {
    "$@" &
    game=$!
    within 90 find_window "$table_title" || fail "no table opened"
    wait_until_still
}

quit_table() {
    press ctrl+q
    within 30 no_window "$table_title" || fail "the table did not close"
    wait "$game" || fail "the table ended with an error"
}

# The outcomes and bankrolls of all saved rounds, as in "1005 win 1000 lose".
expect_history() {
    local history found
    history=$(cli history --json) || fail "the history cannot be read"
    found=$(grep -oE '"(bankroll|outcome)":"?[a-z0-9]+' <<<"$history" | sed -E 's/.*:"?//' | xargs) || true
    [ "$found" = "$1" ] || fail "the history has \"$found\", not \"$1\""
    grep -qF "\"$player\"" <<<"$history" || fail "the history lost the name $player"
}

# Puts the same game, as the program $1 saves it, in place of the one that was just saved. $2 is the check.
# shellcheck disable=SC2154 # screen.sh names the folders.
save_with_earlier_release() {
    local saved owner
    saved=$(find "$scratch" -name '*.sqlite' -newer "$screenshots/$2-won.png" -printf '%h')
    [ -d "$saved" ] || fail "the saved game was not found"
    owner=$(stat --format %u:%g "$saved")
    rm "$saved"/*.sqlite*
    printf 'deal\nhit\nstand\ndeal\n' | "$1" play --data-dir "$saved" "${practice[@]}" >/dev/null
    chown -R "$owner" "$saved"
    pass "$2: the game to resume is now that of $("$1" --version)"
}

# Plays one round, and quits in the middle of the next. $1 names the screenshots.
play_and_quit() {
    open_table table "${practice[@]}"
    click "${deal_button[@]}"
    click "${hit_button[@]}"
    click "${stand_button[@]}"
    screenshot "$1-won"
    click "${deal_button[@]}"
    quit_table
    expect_history "1005 win"
    pass "$1: played a round by mouse, and quit in the next"
    if [ -n "${HOLECARD_EARLIER_CLI:-}" ]; then
        save_with_earlier_release "$HOLECARD_EARLIER_CLI" "$1"
    fi
}

resume_and_finish() {
    open_table icon
    screenshot "$1-resumed"
    click "${stand_button[@]}"
    quit_table
    expect_whole_game
    pass "$1: resumed that round and finished it"
}

expect_whole_game() {
    expect_history "1005 win 1000 lose"
}

# How often the bytes $1 stand in the file $2.
count_in() {
    LC_ALL=C grep --text --only-matching --fixed-strings "$1" "$2" | wc -l
}

# $1 and $2 are the files of the window and the terminal program. $3 is the folder of Qt's own translations, if any.
expect_sounds_and_languages() {
    local sounds=(resources/sounds/*.wav) languages=(resources/translations/*.ts) program language
    local start_of_a_translation=$'\x3c\xb8\x64\x18\xca\xef\x9c\x95'
    [ "$(count_in 'WAVEfmt ' "$1")" -eq ${#sounds[@]} ] || fail "$1 lacks a sound"
    for program in "$1" "$2"; do
        [ "$(count_in "$start_of_a_translation" "$program")" -eq ${#languages[@]} ] || fail "$program lacks a language"
    done
    for language in "${languages[@]##*/holecard_}"; do
        [ -z "${3:-}" ] || [ -s "$3/qtbase_${language%.ts}.qm" ] || fail "Qt's own words for ${language%.ts} are missing"
    done
    pass "${#sounds[@]} sounds and ${#languages[@]} translations are carried"
}

# $1 is the file that SDL's "disk" driver wrote.
expect_heard() {
    [ "$(tr -d '\0' <"$1" | wc -c)" -ge 5000 ] || fail "the round was played in silence"
    pass "the round was heard"
}
