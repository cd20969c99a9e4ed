// Puts a figure on the page and saves it as SVG.
//
// A figure has an `id`, a `title`, a `note`, optional `menus` (label to options), and the `setting` that it holds fixed,
// which may be a function of the choices. Its `layout(width, choices, shown)` returns ECharts' option with a `height`
// and perhaps a `width` of its own; `shown` tells whether the legend leaves a coding visible.

const SVG = 'http://www.w3.org/2000/svg';
const PAPER_WIDTH = 760;

/** What the reader chose in each figure's menus and legend. It outlasts a change of the setting. */
const CHOICES = new Map();

const settingOf = ({ setting }, choices) => (typeof setting === 'function' ? setting(choices) : setting);

function tooltipOf({ data }) {
  return data?.tip ? element('div', { className: 'tooltip' }, data.tip.map((line) => element('div', {}, line))) : '';
}

function drawChart(host, figure, room, choices) {
  const { selected } = choices;
  const shown = (coding) => selected[look(coding).name] !== false;
  const { width = room, height, ...option } = figure.layout(room, choices, shown);
  const chart = echarts.init(host, null, { renderer: 'svg', width, height });
  host.style.width = `${width}px`;
  chart.setOption({
    ...option,
    ...(option.legend && { legend: { ...option.legend, selected: { ...selected } } }),
    animation: false,
    backgroundColor: '#fff',
    textStyle: { fontFamily: FONT_FAMILY },
    tooltip: { confine: true, formatter: tooltipOf, transitionDuration: 0, borderColor: GREY },
  });
  return chart;
}

/** Draws the figure afresh at the width of a page. The browser serialises it, and so escapes all text. */
function standaloneSvg(figure, choices) {
  const host = element('div');
  const chart = drawChart(host, figure, PAPER_WIDTH, choices);
  const svg = host.querySelector('svg').cloneNode(true);
  svg.removeAttribute('style');
  svg.setAttribute('viewBox', `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
  chart.dispose();
  // Many converters to PDF ignore dominant-baseline.
  for (const text of svg.querySelectorAll('text[dominant-baseline=central]')) {
    text.removeAttribute('dominant-baseline');
    text.setAttribute('dy', '0.35em');
  }
  const part = (tag, textContent) => Object.assign(document.createElementNS(SVG, tag), { textContent });
  svg.prepend(part('title', figure.title), part('desc', `${settingOf(figure, choices)}. ${figure.note}`));
  const markup = new XMLSerializer().serializeToString(svg).replaceAll('><', '>\n<');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`;
}

function download(name, svg) {
  const href = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showFigure(parent, figure) {
  const choices = CHOICES.get(figure.id) ?? CHOICES.set(figure.id, { selected: {} }).get(figure.id);
  const menus = Object.entries(figure.menus ?? {});
  menus.forEach(([label, [first]]) => choices[label] ??= first);
  const heading = element('div', { className: 'heading' }, element('h2', {}, figure.title));
  const setting = element('p', { className: 'setting' }, settingOf(figure, choices));
  const note = element('p', { className: 'note' }, figure.note);
  const section = parent.appendChild(element('section', { id: figure.id }, heading, setting, note));
  if (!figure.layout) {
    return;
  }
  const host = element('div', { className: 'chart', role: 'img', ariaLabel: figure.title });
  note.before(element('div', { className: 'scroll' }, host));
  const draw = () => {
    echarts.dispose(host);
    setting.textContent = settingOf(figure, choices);
    drawChart(host, figure, section.clientWidth, choices).on('legendselectchanged', ({ selected }) => {
      Object.assign(choices.selected, selected);
      // The chart must finish with its event before it is replaced.
      setTimeout(draw);
    });
  };
  for (const [label, options] of menus) {
    heading.append(menu(label, options, options.indexOf(choices[label]), (index) => {
      choices[label] = options[index];
      draw();
    }));
  }
  const onclick = () => download(`${figure.id}.svg`, standaloneSvg(figure, choices));
  heading.append(element('button', { type: 'button', onclick }, 'Save SVG'));
  draw();
  if (echarts.getInstanceByDom(host).getOption().legend?.length > 0) {
    note.append(' Click a coding in the legend to hide it.');
  }
  if (host.offsetWidth > section.clientWidth) {
    note.append(' Scroll sideways for the rest.');
  }
}
