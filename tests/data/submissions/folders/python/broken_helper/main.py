import board

print(board.count(int(input())))
