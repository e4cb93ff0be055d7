"""The one place that finds data/, docs/, forms/ and templates/."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
DOCS = _ROOT / "docs"
FORMS = _ROOT / "forms"
TEMPLATES = _ROOT / "templates"
