"""The one training loop, and the recipes that drive it."""

from .arguments import main

__all__ = ["main"]
