// Swan Lake: right, but the swan's BFS marks a cell only when it leaves the queue.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').slice(1);
const stride = lines[0].length + 1;
const border = '#'.repeat(stride);
const cells = [...(border + lines.join('#') + '#' + border)];
const around = cell => [cell - stride, cell - 1, cell + 1, cell + stride];

function canMeet() {
  const seen = new Uint8Array(cells.length);
  const queue = [cells.indexOf('L')];
  while (queue.length > 0) {
    const cell = queue.shift();
    seen[cell] = 1;
    for (const next of around(cell)) {
      if (!seen[next] && '.L'.includes(cells[next])) queue.push(next);
    }
  }
  return seen[cells.lastIndexOf('L')] === 1;
}

function melt() {
  const isWater = cell => '.L'.includes(cells[cell]);
  const melting = [...cells.keys()].filter(cell => cells[cell] === 'X' && around(cell).some(isWater));
  for (const cell of melting) cells[cell] = '.';
}

let day = 0;
while (!canMeet()) {
  melt();
  ++day;
}
console.log(day);
