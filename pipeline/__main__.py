"""The entry point. It imports next to nothing, so that Ctrl-C is quiet from the start."""

import os
import signal
import sys
from io import TextIOWrapper

INTERRUPTED = 130


def main() -> None:
    was_interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal was_interrupted
        was_interrupted = True
        raise KeyboardInterrupt

    def report_unraisable(error: "sys.UnraisableHookArgs") -> None:
        """Raised in a callback, the interrupt would be printed and then forgotten."""
        if was_interrupted:
            os._exit(INTERRUPTED)
        sys.__unraisablehook__(error)

    # A shell's background job is meant to stay deaf.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = report_unraisable
    # Windows would write a redirected stream in its code page, which lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        from pipeline.cli import run

        sys.exit(run(sys.argv[1:]))
    except BaseException:
        # A library that is caught half loaded turns the interrupt into an error of its own.
        if was_interrupted:
            sys.exit(INTERRUPTED)
        raise


if __name__ == "__main__":
    main()
