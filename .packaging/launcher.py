"""Where a bundled app starts. Its worker processes start here too."""

import multiprocessing
import sys

if __name__ == "__main__":
    try:
        multiprocessing.freeze_support()  # A worker does its work in this call, and never returns from it.
    except (OSError, EOFError):  # The app was killed while this worker started. A build would show the error in a box.
        sys.exit(1)

    from fearless_builder.__main__ import main

    sys.exit(main())
