#!/usr/bin/env python3
"""The same program as the installed `wordhall` command."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # `python3 manage.py …` should work without activating the environment that `make` built.
    python = Path(__file__).resolve().parent / ".venv" / "bin" / "python"
    if sys.prefix == sys.base_prefix and python.exists():
        os.execv(python, [str(python), *sys.argv])

    from config.cli import main

    main()
