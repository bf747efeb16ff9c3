// What each idea of the gallery looks like in a solution.

/** Each push as its box, its two cells, and the cells that the player can reach after it. */
function replay({ grid: { width, cells }, boxes: start, player }, lurd) {
  const steps = { l: -1, r: 1, u: -width, d: width };
  const boxes = [...start];
  const pushes = [];
  let at = player;
  for (const letter of lurd.toLowerCase()) {
    at += steps[letter];
    const box = boxes.indexOf(at);
    if (box < 0) continue;
    boxes[box] += steps[letter];
    const reach = new Set([at]);
    for (const cell of reach) {
      for (const step of Object.values(steps))
        if (cells[cell + step] !== '#' && !boxes.includes(cell + step)) reach.add(cell + step);
    }
    pushes.push({ box, from: at, to: boxes[box], reach });
  }
  return pushes;
}

export function ideasIn(level, lurd) {
  const { width, cells } = level.grid;
  const pushes = replay(level, lurd);
  const isGoal = (cell) => cells[cell] === '.';
  const goals = [...cells.split('').keys()].filter(isGoal);
  const apart = (a, b) => Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const toGoal = (cell) => Math.min(...goals.map((goal) => apart(cell, goal)));
  const paths = level.boxes.map((cell, box) => [cell, ...pushes.filter((p) => p.box === box).map(({ to }) => to)]);
  const lastPush = paths.map((_, box) => pushes.findLastIndex((push) => push.box === box));
  const hauls = pushes.filter(({ box }, at) => box !== pushes[at + 1]?.box);
  const tests = {
    'leave the goal': () => paths.some((path) => isGoal(path[0]) && path.length > 1),
    overshoot: () => paths.some((path) => path.some((cell, at) => at > 1 && isGoal(path[at - 1]) && !isGoal(cell))),
    'push away': () => toGoal(pushes[0].to) >= toGoal(pushes[0].from),
    parking: () =>
      pushes.some(({ box, to }, at) => {
        const back = pushes.findIndex((push, later) => later > at && push.box === box);
        return !isGoal(to) && lastPush.some((last) => last > at && last < back);
      }),
    order: () => hauls.length === paths.length,
    loop: () => paths.some((path) => new Set(path.slice(1).map((cell, at) => cell - path[at])).size === 4),
    'there and back': () =>
      paths.some((path) => path.some((cell, at) => cell === path[at + 4] && path[at + 1] === path[at + 3])),
    'closing door': () =>
      pushes.slice(0, -4).some(({ reach }, at) => {
        const later = pushes.slice(at + 1, -1);
        return [...reach].filter((cell) => !isGoal(cell) && !later.some((push) => push.reach.has(cell))).length >= 4;
      }),
    'not the nearest goal': () =>
      paths.filter((path) => toGoal(path[0]) === 1 && apart(path[0], path.at(-1)) > 1).length >= 2,
  };
  return Object.keys(tests).filter((idea) => tests[idea]());
}
