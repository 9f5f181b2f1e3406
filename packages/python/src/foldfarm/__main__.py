"""The `foldfarm` command, on the Node that pip installed."""

import os
import subprocess
import sys

from ._node import environment, node_command


def main() -> None:
    command = [*node_command("cli.js"), *sys.argv[1:]]
    if os.name == "nt":
        # Windows cannot replace a process with another.
        sys.exit(subprocess.call(command, env=environment()))
    os.execve(command[0], command, environment())


if __name__ == "__main__":
    main()
