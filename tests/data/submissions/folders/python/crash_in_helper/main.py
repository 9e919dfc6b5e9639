from lib.board import *
