# make samples: diff-tests each solver on its named cases, the official samples first.
# usage: sh tests/samples.sh FOLDER_OF_THE_SOLVERS [PROBLEM]
case $2 in
  '') problems='swan_lake robot_cleaner' ;;
  swan_lake | 3197) problems=swan_lake ;;
  robot_cleaner | 4991) problems=robot_cleaner ;;
  *)
    echo 'samples: PROBLEM must be swan_lake (3197) or robot_cleaner (4991)' >&2
    exit 2
    ;;
esac
solvers=$1
status=0

try_case() {
  expected=${1%.in}.out
  name="$problem $(basename "$1" .in)"
  # The exit code of a solver that fails becomes one more line, so that it shows in the diff.
  if difference=$({ "$solvers/$problem" <"$1" || echo "exit code $?"; } | diff -u "$expected" -); then
    echo "ok      $name"
  else
    echo "FAILED  $name"
    printf '%s\n' "$difference"
    status=1
  fi
}

for problem in $problems; do
  for input in "tests/$problem"/cases/sample-*.in; do
    try_case "$input"
  done
  for input in "tests/$problem"/cases/*.in; do
    case $input in
      */sample-*) ;;
      *) try_case "$input" ;;
    esac
  done
done
exit $status
