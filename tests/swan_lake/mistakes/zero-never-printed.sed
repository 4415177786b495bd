# The answer 0 is never printed: the ice melts once before the swans first look.
# Earns: wrong answer, on already-joined
s/heap.emplace(0, from)/heap.emplace(1, from)/
