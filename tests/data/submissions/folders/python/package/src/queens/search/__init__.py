from .table import count
