"""The seeds of the runs of random edits. `FEARLESS_SEEDS=1-50 pytest -k any_run` tries more than the suite's one."""

import os

import pytest

_FIRST, _, _LAST = os.environ.get("FEARLESS_SEEDS", "0").partition("-")
every_seed = pytest.mark.parametrize("seed", range(int(_FIRST), int(_LAST or _FIRST) + 1))
