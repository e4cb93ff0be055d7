import pytest

from tests.fuzzing import KINDS, try_seed


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_refused_plainly_or_can_be_used(kind, tmp_path, short_studies):
    """Up to the first that is accepted, which is followed through the commands."""
    assert any(try_seed(seed, tmp_path, (kind,))[1] for seed in range(20))
