// Looks at a report as a reader does: at the shapes and text on the screen, never at the page's data or at ECharts.
var probe = {
  shapes: (id, fill) => [...document.querySelectorAll(`#${id} svg path[fill="${fill}"]`)]
    .filter((path) => path.checkVisibility() && path.getBoundingClientRect().width > 0),

  hollow: (id, stroke) => [...document.querySelectorAll(`#${id} svg path[fill="#fff"][stroke="${stroke}"]`)],

  /** The curves and arrows of a colour, the widest first. Axes and bars are level or upright, and so left out. */
  lines: (id, stroke) => [...document.querySelectorAll(`#${id} svg path[fill="none"][stroke="${stroke}"]`)]
    .filter((path) => path.getBBox().width > 0 && path.getBBox().height > 0)
    .sort((a, b) => b.getBBox().width - a.getBBox().width),

  texts: (id) => [...document.querySelectorAll(`#${id} svg text`)],

  text: (id, content) => probe.texts(id).find((text) => text.textContent === content),

  centre(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  },

  reveal(node) {
    node.scrollIntoView({ block: 'center', inline: 'center' });
    return probe.centre(node);
  },

  /** For each chart, how many shapes of a colour lie inside it. */
  drawn: (fill) => Object.fromEntries([...document.querySelectorAll('section:has(.chart)')].map(({ id }) => {
    const frame = document.querySelector(`#${id} .chart`).getBoundingClientRect();
    const inside = ({ x, y }) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
    return [id, probe.shapes(id, fill).map(probe.centre).filter(inside).length];
  })),

  /** Reads a shape's place off an axis, as a share of the way from one tick's label to another's. */
  between(id, shape, along, from, to) {
    const [at, start, end] = [shape, probe.text(id, from), probe.text(id, to)].map((node) => probe.centre(node)[along]);
    return (at - start) / (end - start);
  },

  /** The same for the height of a line's start (0) or end (1). */
  endBetween(id, line, end, from, to) {
    const { y } = line.getPointAtLength(end * line.getTotalLength()).matrixTransform(line.getScreenCTM());
    const [low, high] = [from, to].map((label) => probe.centre(probe.text(id, label)).y);
    return (y - low) / (high - low);
  },

  /** The markers of a colour, without the one in the legend, which is the highest. */
  fromLeft: (id, fill) => probe.shapes(id, fill).sort((a, b) => probe.centre(a).y - probe.centre(b).y).slice(1)
    .sort((a, b) => probe.centre(a).x - probe.centre(b).x),

  /** The entries of a column of the table, or none if there is no such column. */
  column(heading) {
    const index = [...document.querySelectorAll('thead th')].findIndex((th) => th.textContent === heading);
    return [...document.querySelectorAll('th[scope=row]')].flatMap((th) => th.parentNode.cells[index]?.textContent ?? []);
  },

  /** The labels that cross another or the edge of their chart, judged at points along their middle. */
  collisions: () => [...document.querySelectorAll('svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const holds = ({ x, y, width, height }, at) => at.x > x && at.x < x + width && at.y > y && at.y < y + height;
    const labels = [...svg.querySelectorAll('text')].filter((text) => text.textContent).map((text) => ({
      name: text.textContent, box: text.getBBox(), toScreen: text.getScreenCTM(), fromScreen: text.getScreenCTM().inverse(),
    }));
    return labels.flatMap(({ name, box, toScreen }, i) => {
      const points = Array.from({ length: 21 }, (_, k) =>
        new DOMPoint(box.x + 1 + (box.width - 2) * k / 20, box.y + box.height / 2).matrixTransform(toScreen));
      const crossed = labels.filter((other, j) => j !== i
        && points.some((point) => holds(other.box, point.matrixTransform(other.fromScreen))));
      return crossed.map((other) => `${name} crosses ${other.name}`)
        .concat(points.every((point) => holds(frame, point)) ? [] : `${name} is cut off`);
    });
  }),

  /** Some words of a node's one text, in the order in which they stand on the screen. */
  leftToRight({ firstChild: text }, words) {
    const left = (word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    };
    return words.sort((a, b) => left(a) - left(b)).join(' ');
  },

  choose(within, name, option) {
    const select = document.querySelector(`${within} select[name=${name}]`);
    select.selectedIndex = option;
    select.dispatchEvent(new Event('change'));
  },

  /** Waits some seconds for a value that is not empty. */
  async eventually(value) {
    for (let wait = 0; wait < 1500 && !value(); wait++) {
      await new Promise((resume) => setTimeout(resume, 20));
    }
    return value();
  },
};
