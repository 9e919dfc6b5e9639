# Skips the days without rooms, but lets any other day hold any number of exams.
def countTimetables(exams, rooms):
    classes = [set(exam) for exam in exams]
    busy = [set() for _ in rooms]

    def count(exam):
        if exam == len(exams):
            return 1
        total = 0
        for day in range(len(rooms)):
            if rooms[day] == 0 or not busy[day].isdisjoint(classes[exam]):
                continue
            busy[day] |= classes[exam]
            total += count(exam + 1)
            busy[day] -= classes[exam]
        return total

    return count(0)
