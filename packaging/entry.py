"""Where the bundle starts. Its child processes are the same program, run again."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()

    from designer.cli.main import main
    from designer.files import pdf_attachments

    if sys.argv[1:] == [pdf_attachments.CHILD_FLAG]:
        pdf_attachments.child()
    else:
        sys.exit(main())
