"""The version, apart from the package's front page so that any module may import it."""

__version__ = "1.1.0"
