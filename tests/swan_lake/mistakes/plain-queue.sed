# A plain queue in place of the heap: it finds the shortest route, not the earliest.
# Earns: wrong answer, on detour-beats-shortcut
s/std::priority_queue<.*> heap/std::queue<Arrival> heap/
s/heap.top()/heap.front()/
