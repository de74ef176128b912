"""Terminology consistency checks for translation memories. docs/api.md is the guide."""

import lazy_loader

# __init__.pyi lists the public names. Each is loaded when first used, so that the command line starts at once.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
