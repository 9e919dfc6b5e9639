import math
import größe, driver as d
from solution import first, second, look_up as totalNQueens
from queue import Line

SCALE = math.floor(größe.ONE * d.ONE * Line.ONE)
