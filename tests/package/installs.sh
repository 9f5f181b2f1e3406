#!/usr/bin/env bash
# Installs the committed code as strangers would, from a tarball and from git, and uses each outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"

install_into() {
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund --loglevel=error "${@:2}"
  cp "$checkout/tests/package/use.mjs" .
}

cd "$checkout"
npm pack --pack-destination "$scratch" --loglevel=error >"$scratch/pack.log" 2>&1 || {
  cat "$scratch/pack.log"
  exit 1
}
# Without install scripts, which shows that none is needed.
install_into packed --ignore-scripts "$scratch"/foldfarm-*.tgz @types/node@20
cp "$checkout/tests/package/typed.mts" .
"$checkout/node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2023 --types node typed.mts
if [ "$(id -u)" = 0 ]; then
  chown -R nobody .
  setpriv --reuid=nobody --regid=nogroup --clear-groups env HOME="$PWD" FOLDFARM_ENGINES= "$(command -v node)" use.mjs
else
  node use.mjs
fi

install_into cloned "git+file://$checkout"
node use.mjs
echo "Both installs work."
