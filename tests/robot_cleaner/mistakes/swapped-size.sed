# Width and height are swapped.
# Earns: wrong answer, on width-comes-first
s/room.stops.clear()/std::swap(room.width, room.height), &/
