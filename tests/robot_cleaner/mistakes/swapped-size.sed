# Width and height are swapped.
# Earns: wrong answer, on width-comes-first
s/room.width >> room.height/room.height >> room.width/
