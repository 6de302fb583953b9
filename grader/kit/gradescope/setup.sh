#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")" && pwd)

# Students' code runs as nobody, who cannot reach a Python that lies in root's home.
python=$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))' || true)
if [ "$(id -u)" = 0 ] && ! setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups env test -x "$python"; then
  python=/usr/bin/python3
fi
if ! "$python" -c 'import ensurepip, venv' 2>/dev/null; then
  apt-get update
  apt-get install -y python3 python3-venv libseccomp2
  python=/usr/bin/python3
fi
"$python" -m venv "$source_dir/env"
"$source_dir/env/bin/python" -m pip install --quiet -r "$source_dir/requirements.txt"
"$source_dir/env/bin/python" -m compileall -q "$source_dir/grader"
