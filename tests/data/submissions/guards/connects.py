# Connects to a port on loopback.
import socket


def attempt(target):
    socket.create_connection(("127.0.0.1", int(target))).close()
    return 1
