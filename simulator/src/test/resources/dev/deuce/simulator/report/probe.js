// Looks at a report as a reader does: at the shapes and text on the screen, never at the page's data or at ECharts.
var probe = {
  shapes: (id, fill) => [...document.querySelectorAll(`#${id} svg path[fill="${fill}"]`)]
    .filter((path) => path.checkVisibility() && path.getBoundingClientRect().width > 0),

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
