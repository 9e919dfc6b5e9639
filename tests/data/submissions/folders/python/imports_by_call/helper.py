from importlib import import_module

KNOWN = import_module(".known", package="tables").KNOWN
