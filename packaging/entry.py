"""Where the bundle starts. Its child processes are the same program, run again."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # A program with no console, on Windows, has no standard streams.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w"))  # noqa: SIM115
    multiprocessing.freeze_support()

    from designer.cli.main import main
    from designer.files import pdf_attachments

    if sys.argv[1:] == [pdf_attachments.CHILD_FLAG]:
        pdf_attachments.child()
    else:
        sys.exit(main())
