"""The app's colours, light and dark: one accent, the few colours that a palette lacks, and the style sheet."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from fearless_builder import resources

THEMES = ("system", "light", "dark")

_Role, _Group = QPalette.ColorRole, QPalette.ColorGroup
_TEXTS = (_Role.WindowText, _Role.Text, _Role.ButtonText)
# Each role's colour in the light and the dark theme.
_COLOURS = {
    _Role.Window: ("#f1eee9", "#1b1a19"),
    _Role.Base: ("#ffffff", "#272523"),
    _Role.AlternateBase: ("#f8f6f3", "#2e2b29"),
    _Role.PlaceholderText: ("#68625b", "#aca59c"),
    _Role.Highlight: ("#b44d0e", "#b44d0e"),
    _Role.Accent: ("#b44d0e", "#f29449"),
    _Role.HighlightedText: ("#ffffff", "#ffffff"),
    _Role.Link: ("#9a400a", "#f5a868"),
    _Role.ToolTipBase: ("#fffdf8", "#38342f"),
    **dict.fromkeys((*_TEXTS, _Role.ToolTipText), ("#221f1c", "#efebe6")),
}


def apply_theme(theme: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    # Or a style sheet would take the fonts and colours that widgets were given away again.
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    QApplication.setPalette(QPalette())
    hints = QGuiApplication.styleHints()  # PySide drops the next object with this one.
    contrast = hints.accessibility().contrastPreference()
    palette = palette_for(theme, QApplication.palette(), high_contrast=contrast == Qt.ContrastPreference.HighContrast)
    QApplication.setPalette(palette)
    if (sheet := _style_sheet(palette)) != app.styleSheet():
        app.setStyleSheet(sheet)


def palette_for(theme: str, system: QPalette, *, high_contrast: bool = False) -> QPalette:
    """The system decides only between light and dark, unless it is set to high contrast.

    Every role is the same in a window that is not active. Windows would give the highlight its background's colour.
    """
    if high_contrast and theme == "system":
        palette = QPalette(system)
        for role in _COLOURS:
            palette.setColor(role, system.color(_Group.Active, _Role.Text if role is _Role.PlaceholderText else role))
        return palette
    dark = _is_dark(system) if theme == "system" else theme == "dark"
    palette = QPalette(QColor("#38342f" if dark else "#f4f1ec"), QColor(_COLOURS[_Role.Window][dark]))
    for role, colours in _COLOURS.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in _TEXTS:
        palette.setColor(_Group.Disabled, role, QColor("#7b756d" if dark else "#a39d95"))
    return palette


def banner_palette() -> QPalette:
    palette = palette_for("dark", QPalette())
    palette.setColor(_Role.Window, QColor("#352d27"))
    palette.setColor(_Role.PlaceholderText, QColor("#c4bbb0"))
    return palette


def problem_colour() -> QColor:
    """A crimson, which stays apart from the accent."""
    return QColor("#ff7d9b" if _is_dark(QGuiApplication.palette()) else "#b4123c")


def legal_colour() -> QColor:
    return QColor("#7fd18b" if _is_dark(QGuiApplication.palette()) else "#1e7233")


def side_colour(side: int) -> QColor:
    """The accent and a blue, which stay apart for colour-blind eyes too, and a slate for a third side."""
    colours = (("#b44d0e", "#f29449"), ("#24639e", "#74b0e8"), ("#55655a", "#b9c9bd"))
    return QColor(colours[side % len(colours)][_is_dark(QGuiApplication.palette())])


def mixed(base: QColor, tint: QColor, share: float) -> QColor:
    pairs = ((base.redF(), tint.redF()), (base.greenF(), tint.greenF()), (base.blueF(), tint.blueF()))
    red, green, blue = (own + (other - own) * share for own, other in pairs)
    return QColor.fromRgbF(red, green, blue)


def _style_sheet(palette: QPalette) -> str:
    window, base, text = palette.window().color(), palette.base().color(), palette.text().color()
    accent, fill, banner = palette.accent().color(), palette.highlight().color(), banner_palette()
    colours = {
        "window": window,
        "base": base,
        "text": text,
        "muted": palette.placeholderText().color(),
        "faint": palette.color(_Group.Disabled, _Role.Text),
        "edge": mixed(base, text, 0.28),
        "line": mixed(window, text, 0.14),
        "hover": mixed(window, text, 0.1),
        "accent": accent,
        "tint": mixed(base, accent, 0.1),
        "strong_tint": mixed(base, accent, 0.22),
        "fill": fill,
        "deep_fill": fill.darker(120),
        "banner_text": banner.text().color(),
        "banner_muted": banner.placeholderText().color(),
        "banner_edge": mixed(banner.window().color(), banner.text().color(), 0.28),
        "banner_accent": banner.accent().color(),
        "on_fill": palette.highlightedText().color(),
    }
    sheet = Template((resources.FORMS / "style.qss").read_text(encoding="utf-8"))
    return sheet.substitute(
        {name: colour.name() for name, colour in colours.items()}, icons=(resources.DATA / "icons").as_posix()
    )


def _is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightnessF() < 0.5
