# Sourced by tools/format and tools/lint, with their PATH arguments as "$@".
#
# Moves to the checkout's root, puts the linters on PATH, and fills the arrays `cpp`, `starlark`
# and `python` with the files under those paths that git doesn't ignore. testdata/ is left out.

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
for path in "$@"; do
  if [[ ! -e $path ]]; then
    echo "error: there is no file or folder '$path'" >&2
    exit 2
  fi
done
files=$(git -c core.quotePath=false ls-files --full-name --cached --others --exclude-standard \
  -- "${@:-$root}")
cd "$root"

cpp=() starlark=() python=()
while read -r file; do
  [[ -f $file ]] || continue
  case /$file in
    */testdata/*) ;;
    *.c | *.cc | *.h) cpp+=("$file") ;;
    *.bazel | *.bzl | */WORKSPACE) starlark+=("$file") ;;
    *.py | *.pyi) python+=("$file") ;;
  esac
done <<<"$files"

PATH=$(tools/build/environment lint)/bin:$(tools/build/environment tools)/bin:$PATH

# Runs a command over the files in the named array, if there are any. A failure doesn't stop the
# script, so that one run shows every finding; it sets `status`.
status=0
over() {
  local -n list=$1
  shift
  ((${#list[@]} == 0)) || "$@" "${list[@]}" || status=1
}
