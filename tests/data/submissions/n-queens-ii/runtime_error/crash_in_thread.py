import threading


def main():
    print(misspelt(int(input())))


threading.Thread(target=main).start()
