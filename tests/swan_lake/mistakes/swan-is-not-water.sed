# The swan's cell is not treated as water.
# Earns: wrong answer, on swan-cell-melts-ice
s/!= 'X'/== '.'/
