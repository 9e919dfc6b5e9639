not finished
