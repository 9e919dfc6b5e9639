# Makes every day share one set, so that no class can ever sit a second exam.
def countTimetables(exams, rooms):
    classes = [set(exam) for exam in exams]
    busy = [set()] * len(rooms)
    free_rooms = list(rooms)

    def count(exam):
        if exam == len(exams):
            return 1
        total = 0
        for day in range(len(rooms)):
            if free_rooms[day] == 0 or not busy[day].isdisjoint(classes[exam]):
                continue
            free_rooms[day] -= 1
            busy[day] |= classes[exam]
            total += count(exam + 1)
            busy[day] -= classes[exam]
            free_rooms[day] += 1
        return total

    return count(0)
