# Cleaning Robot: the list of dirt is not emptied between rooms. It ignores furniture too.
from itertools import permutations

Cell = tuple[int, int]
dirt: list[Cell] = []


def moves_along(stops: list[Cell]) -> int:
    legs = zip(stops, stops[1:])
    return sum(abs(start[0] - end[0]) + abs(start[1] - end[1]) for start, end in legs)


def answer_room(height: int) -> int:
    room = {(row, column): symbol for row in range(height) for column, symbol in enumerate(input())}
    robot = [cell for cell in room if room[cell] == "o"]
    dirt.extend(cell for cell in room if room[cell] == "*")
    return min(moves_along(robot + list(order)) for order in permutations(dirt))


for size in iter(input, "0 0"):
    print(answer_room(int(size.split()[1])))
