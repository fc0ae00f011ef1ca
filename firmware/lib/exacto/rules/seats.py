# Who sits in a seat: a person, a person who is given one circle, or a robot from weak to sharp.
PERSON, HELPED, ROBOT = 0, 1, 2
SEAT_NAMES = ("Person", "Helped", "Robot 1", "Robot 2", "Robot 3")
