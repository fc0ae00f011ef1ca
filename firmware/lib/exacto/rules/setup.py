"""What the players choose before a game."""

# Who sits in a seat: a person, a person who is given one circle, or a robot.
# The sharper robots follow ROBOT, in order.
PERSON, HELPED, ROBOT = 0, 1, 2
SEAT_KINDS = 5
MOST_PLAYERS = 6  # and as many animals
LEVELS = ("easy", "normal", "hard")  # as settings.toml and the commands spell them


class Setup:
    def __init__(self, seats: list[int], level: int = 0, first_to: int = 0) -> None:
        self.seats = seats
        self.level = level
        self.first_to = first_to  # boards that win; 0 plays every round
        self.animals = list(range(MOST_PLAYERS))  # by seat; those past the last seat are free
        self.wins = [0] * MOST_PLAYERS  # by seat: the games won since these players sat down
