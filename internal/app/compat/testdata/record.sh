#!/usr/bin/env bash
# How the folder v1 was made: record.sh RELEASE, with the program built from commit ffb881c.
# Its files stand for what users have, so they are never made again with a later program.
set -euo pipefail
hanpan=$(realpath "$1")
out="$(cd "$(dirname "$0")" && pwd)/v1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$out"
cd "$work"

"$hanpan" init answers --solved
"$hanpan" -C answers submit --out "$out/answers.zip"

# answer WORKSPACE LESSON copies the lesson's solution, without its tests.
answer() {
	mkdir -p "$1/lessons/$2"
	find "answers/lessons/$2" -name '*.go' ! -name '*_test.go' -exec cp {} "$1/lessons/$2" \;
}

# A student has passed 00 and 01, skipped 02, has two of three tasks in 03, and has reset 04.
"$hanpan" init course
answer course 00-hello
answer course 01-sum
sed -i 's/return a + b/return add(a, b)/' course/lessons/01-sum/sum.go
printf 'package sum\n\nfunc add(a, b int) int { return b + a }\n' >course/lessons/01-sum/add.go
answer course 03-pairs
sed -i 's/^func Reason(.*/&\n\tif a == 4 {\n\t\treturn "four"\n\t}/' course/lessons/03-pairs/pairs.go
echo '// My first try.' >>course/lessons/04-hands/hands.go
echo 'Ask about iota.' >course/notes.txt
"$hanpan" -C course check 0 1
"$hanpan" -C course skip 2
"$hanpan" -C course check 3 || [ $? = 1 ]
"$hanpan" -C course hint 3 --task 3
"$hanpan" -C course reset 4
"$hanpan" -C course submit --out "$out/submission.zip"
python3 -m zipfile -c "$out/workspace.zip" course

# A class, graded whole and in two shards.
mkdir -p class/bo class/cy class/di
cp "$out/submission.zip" class/ann.zip
answer class/bo 01-sum
answer class/bo 03-pairs
sed -i 's/return a + b/return a + c/' class/bo/lessons/01-sum/sum.go
sed -i 's/return a == b/return a == b \&\& a != 12/' class/bo/lessons/03-pairs/pairs.go
sed 's/^package sum/package main/; s/Sum(a, b) - Sum(c, d)/Sum(c, d) - Sum(a, b)/' answers/lessons/01-sum/sum.go >class/cy/sum.go.txt
echo 'I was ill.' >class/di/letter.txt
printf 'id,name,email\nann,Ann,ann@example.org\nbo,Bo,bo@example.org\ncy,Cy,cy@example.org\ndi,Di,di@example.org\ned,Ed,ed@example.org\n' >roster.csv
"$hanpan" course-file template.toml --lessons 1,3
cat >course.toml <<'TOML'
version = 1
title = "Week 1"
seed = 7
feedback = "full"
lessons = ["01-sum", "03-pairs"]

[weights]
"03-pairs" = 6

[limits]
cpu_seconds = 3
memory_mib = 512
output_kib = 64
submission_mib = 64
submission_files = 10000
archive_depth = 3

[deadline]
at = 2026-10-03T23:59:59+09:00
grace_minutes = 15
percent_per_day = 10
max_percent = 50
marked_late_percent = 10

[extensions]
"cy" = 2026-10-06T23:59:59+09:00

[[marks]]
student = "bo"
lesson = "01-sum"
points = 2.5
reason = "Right but for a mistyped name."

[[marks]]
student = "di"
points = 5
reason = "Examined by word of mouth."

[[cases]]
lesson = "03-pairs"
task = 1
probe = "IsPair"
inputs = [[12, 12], [0, 12]]

[[cases]]
lesson = "01-sum"
task = 2
probe = "Line"
inputs = [{ A = 4, B = 7, Name = "Mina" }]
TOML
grade=("$hanpan" grade class --course course.toml --roster roster.csv)
"${grade[@]}" --out marks
"${grade[@]}" --out shard-1 --shard 1/2
"${grade[@]}" --out shard-2 --shard 2/2
# The other files of a run are made from these, and nothing reads them.
cp -r --parents class roster.csv course.toml template.toml marks/grades.csv {marks,shard-?}/{results.json,records/*} "$out"

# Games that were left in the middle, and where more moves lead.
mkdir "$out/saves"
printf 'half\n' | "$hanpan" play seotda --plain --seats 3 --seed 7 --save "$out/saves/seotda.json"
printf 'die\n' | "$hanpan" play seotda --plain --load "$out/saves/seotda.json" --save "$out/saves/seotda-later.json"
printf '%s\n' f8 a1 g8 a3 h6 a5 h7 a7 quit | "$hanpan" play omok --plain --rules renju --level human --save "$out/saves/omok.sgf"

# An arena of each game. Ann has the solutions' bots, and Bo's seotda bot breaks a rule.
for lesson in 18-strategy 24-equity 32-search 41-rollout; do
	answer bots/ann $lesson
done
mkdir -p bots/bo/lessons/24-equity
cat >bots/bo/lessons/24-equity/equity.go <<'GO'
package equity

import (
	"math/rand/v2"

	betting "hanpan/lessons/23-betting"
)

func Choose(v View, r *rand.Rand) betting.Action { return "steal" }
GO
"$hanpan" arena bots --seed 7 --out arena --game blackjack --deals 2 --decks 2 --h17 --surrender --six-five --fresh-shoe
"$hanpan" arena bots --seed 7 --out arena --game seotda --deals 3
"$hanpan" arena bots --seed 7 --out arena --game omok --deals 2 --rules renju
"$hanpan" arena bots --seed 7 --out arena --game matgo --deals 2
cp -r --parents arena/{blackjack/trial-ann+_basic,seotda/trial-ann+_raiser,omok/trial-ann+_easy,matgo/trial-ann+_greedy}.json arena/seotda/forfeit-bo.json bots/bo "$out"
