"""The `baron` command."""

import os
import shutil
import signal
import sys

from . import _native


def main() -> int:
    # The command has handlers of its own, once it has work to save.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The scripts of `baron jobs` must start the command, and not Python.
    program = shutil.which(sys.argv[0])
    return _native.command(os.path.abspath(program) if program else "baron", sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
