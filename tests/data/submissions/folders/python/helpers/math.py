print(2 +
