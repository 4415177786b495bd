# Diagonal contact counts.
# Earns: wrong answer, on diagonal-is-not-contact
s/{0, 1}}/{0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}/
