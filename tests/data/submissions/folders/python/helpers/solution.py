first = second = None


def look_up(n):
    import main
    from build.table import KNOWN

    return KNOWN[n] * main.SCALE


print(look_up(int(input())))
