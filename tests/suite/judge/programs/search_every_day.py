# Swan Lake: right, but it scans and searches the whole lake on every day.
Cell = tuple[int, int]


def around(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def can_meet(swans: list[Cell], water: set[Cell]) -> bool:
    seen = {swans[0]}
    queue = [swans[0]]
    while queue:
        for cell in around(queue.pop(0)):
            if cell in water and cell not in seen:
                seen.add(cell)
                queue.append(cell)
    return swans[1] in seen


def main() -> None:
    rows = int(input().split()[0])
    lake = {(row, column): symbol for row in range(rows) for column, symbol in enumerate(input())}
    swans = [cell for cell in lake if lake[cell] == "L"]
    water = {cell for cell in lake if lake[cell] != "X"}
    day = 0
    while not can_meet(swans, water):
        water |= {cell for cell in lake if not water.isdisjoint(around(cell))}
        day += 1
    print(day)


main()
