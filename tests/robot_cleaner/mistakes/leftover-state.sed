# State is left over from the previous room: the best answer so far is never reset.
# Earns: wrong answer, on longer-room-after-shorter
s/int fewest = kFar/static int fewest = kFar/
