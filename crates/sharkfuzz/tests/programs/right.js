// A right solution, written as people write them.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(lines[0]);
const sea = lines.slice(1).map((line) => line.split(" ").map(Number));
const ways = [[-1, 0], [0, -1], [0, 1], [1, 0]];

function nearest(row, column, size) {
  const seen = sea.map((line) => line.map(() => false));
  const waiting = [[0, row, column]];
  const found = [];
  seen[row][column] = true;
  for (const [steps, r, c] of waiting) {
    if (found.length > 0 && steps > found[0][0]) break;
    if (sea[r][c] > 0 && sea[r][c] < size) found.push([steps, r, c]);
    for (const [down, right] of ways) {
      const [y, x] = [r + down, c + right];
      if (y < 0 || y >= n || x < 0 || x >= n || seen[y][x] || sea[y][x] > size) continue;
      seen[y][x] = true;
      waiting.push([steps + 1, y, x]);
    }
  }
  return found.sort((a, b) => a[1] - b[1] || a[2] - b[2])[0];
}

let row = sea.findIndex((line) => line.includes(9));
let column = sea[row].indexOf(9);
let [size, meals, seconds] = [2, 0, 0];
sea[row][column] = 0;
for (let prey; (prey = nearest(row, column, size)); ) {
  [, row, column] = prey;
  seconds += prey[0];
  sea[row][column] = 0;
  if (++meals === size) [size, meals] = [size + 1, 0];
}
console.log(seconds);
