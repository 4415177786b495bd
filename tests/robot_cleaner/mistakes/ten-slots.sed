# Arrays of 10 for 11 stops: the robot is a stop too. Here .at() makes the overrun show.
# Earns: runtime error, on ten-dirty-cells
s/std::vector<int>(dirt + 1, kFar)/std::vector<int>(10, kFar)/
s/best\[0\]\[robot\]/best[0].at(robot)/
