"""CSV cells that a spreadsheet shows, and does not run as formulas."""


def _looks_like_formula(text: str) -> bool:
    return text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))


def as_text(text: str) -> str:
    return f"'{text}" if _looks_like_formula(text) else text


def as_path(path: str) -> str:
    """The result still names the same file."""
    return f"./{path}" if _looks_like_formula(path) else path
