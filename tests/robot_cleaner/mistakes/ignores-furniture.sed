# Distances ignore the furniture.
# Earns: wrong answer, on around-furniture
s/room.cells\[next\] == 'x' || //
