# Starts a number of threads.
import threading
import time


def attempt(target):
    threading.stack_size(1 << 17)
    for _ in range(int(target)):
        threading.Thread(target=time.sleep, args=(2,), daemon=True).start()
    time.sleep(0.3)
    return 1
