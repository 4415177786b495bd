# Only the swans' own water melts ice: other ponds wait until a swan's water reaches them.
# Earns: wrong answer, on pond-melts-the-middle
s/std::queue<int> queue;/std::deque<int> queue;/
s/lake.cells\[cell\] != 'X'/lake.cells[cell] == 'L'/
s/queue.push(cell)/queue.push_back(cell)/
s/for (; !queue.empty(); queue.pop())/for (int cell; !queue.empty() \&\& (cell = queue[0], queue.pop_front(), true);)/
s/queue.front()/cell/
s/days\[next\] = days\[cell\] + 1/days[next] = days[cell] + (lake.cells[next] == 'X')/
s/queue.push(next)/lake.cells[next] == 'X' ? queue.push_back(next) : queue.push_front(next)/
