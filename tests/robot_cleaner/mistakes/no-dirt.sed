# No dirt is mishandled: the route must end on a dirty cell, so a clean room looks impossible.
# Earns: wrong answer, on no-dirt
s/end <= dirt/end < dirt/
