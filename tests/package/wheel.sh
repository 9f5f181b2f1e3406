#!/usr/bin/env bash
# Builds the wheel, uses it as a stranger would, and then checks the Python package. It needs Python 3.11 or later.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
programs="$scratch/venv/bin"
mkdir "$scratch/home" "$scratch/tmp"

install() { "$programs/pip" install --quiet --disable-pip-version-check --no-compile "$@"; }

# Runs a program with only the virtual environment on PATH, and so with no Node. As root it has no network either.
alone() {
  local offline=()
  if [ "$(id -u)" = 0 ] && unshare --net true 2>/dev/null; then offline=(unshare --net); fi
  "${offline[@]}" env -i PATH="$programs" HOME="$scratch/home" TMPDIR="$scratch/tmp" "$@"
}

cd "$checkout"
"${FOLDFARM_PYTHON:-python3}" -m venv "$scratch/venv" &
npm run --silent wheel
wait $!
install dist/foldfarm-*.whl

cd "$scratch/home"
sed -n '/^```python$/,/^```$/{/^```/!p}' "$checkout/README.md" >example.py
grep -q "import foldfarm" example.py
alone python example.py
alone foldfarm runs
# This fails if any temporary file has been left.
rmdir "$scratch/tmp"

install --requirement "$checkout/packages/python/requirements-dev.txt"
cd "$checkout/packages/python"
export PATH="$programs:$PATH"
ruff check --no-cache
ruff format --check --no-cache
(
  mypy --cache-dir "$scratch/mypy"
  cd "$scratch/home"
  python -c 'import nbclient, nbformat, sys; nbclient.execute(nbformat.read(sys.argv[1], 4))' "$checkout/docs/tour.ipynb"
) &
notebook=$!
status=0
pytest --quiet -ra -p no:cacheprovider || status=$?
wait "$notebook" || status=$?
[ "$status" = 0 ] && echo "The wheel works."
