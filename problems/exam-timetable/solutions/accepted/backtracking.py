def countTimetables(exams, rooms):
    classes = [set(exam) for exam in exams]
    busy = [
        set() for _ in rooms
    ]  # for each day, the classes that already have an exam
    free_rooms = list(rooms)

    def count(exam):
        """Ways to give a day to each exam from number `exam` on."""
        if exam == len(exams):
            return 1
        total = 0
        for day in range(len(rooms)):
            if free_rooms[day] == 0 or not busy[day].isdisjoint(
                classes[exam]
            ):
                continue
            free_rooms[day] -= 1
            busy[day] |= classes[exam]
            total += count(exam + 1)
            busy[day] -= classes[exam]
            free_rooms[day] += 1
        return total

    return count(0)
