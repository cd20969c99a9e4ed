// Assembles the page, and draws it again when the reader selects another setting.

const FIGURES = [
  rankingFigures, distributionFigures, lengthFigures, channelFigures, noiseFigures, regionFigures, strategyFigures,
  hearingFigures, automatonFigures,
];
const MOST_REMARKS = 200;

const main = document.querySelector('main');

function showSummary() {
  const marked = CELLS.filter((cell) => remarks(cell).length > 0);
  const tallies = Object.entries({
    'partial': partial,
    'short of the precision': (cell) => cell.missedPrecision,
    'short of the failures asked for': (cell) => cell.missedFailures,
    'with a note from the coding': (cell) => cell.notes,
    'declined': (cell) => cell.declined != null,
    'ended by an error': (cell) => cell.error != null,
    'with failed trials': (cell) => cell.failures > 0,
    'with a broken guarantee or claim': (cell) => cell.guaranteeBroken,
    'with a claim below the bound': (cell) => cell.guaranteeBelowBound,
    'far below the bound': (cell) => cell.farBelowLimit,
  }).map(([name, has]) => [marked.filter(has).length, name]).filter(([count]) => count > 0);
  const items = marked.slice(0, MOST_REMARKS)
    .map((cell) => `${cell.coding} (${describeSetting(cell)}): ${remarks(cell).join('; ')}`)
    .concat(marked.length > MOST_REMARKS ? 'The table of the numbers has the rest.' : []);
  const unfinished = DATA.notBegun > 0 ? [`The sweep is unfinished: ${counted(DATA.notBegun, 'more cell')} not begun.`] : [];
  const settings = distinct(CELLS, (cell) => describeSetting(cell)).length;
  document.getElementById('summary').append(
    element('p', {}, `${counted(CODINGS.length, 'coding')} under ${counted(settings, 'setting')}: `
      + `${counted(CELLS.length, 'cell')}, ${counted(CELLS.reduce((sum, cell) => sum + (cell.trials ?? 0), 0), 'trial')}.`),
    ...[...DATA.unloaded, ...unfinished].map((text) => element('p', { className: 'warning' }, text)),
    ...(marked.length === 0 || settings === 1 ? [] : [element('details', { className: 'warning' },
      element('summary', {}, `Cells: ${tallies.map((tally) => tally.join(' ')).join(', ')}`),
      element('ul', {}, items.map((item) => element('li', {}, item))))]));
}

/** Of some cells, the one whose setting differs least from the model's. */
function nearest(cells, model) {
  const distance = (cell) => Object.values(DIMENSIONS).filter((value) => value(cell) !== value(model)).length
    + (cell.bits[0] === model.bits[0] ? 0 : 0.5);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

function selectors(model) {
  return Object.entries(DIMENSIONS).flatMap(([name, value]) => {
    const options = groups(CELLS, value);
    const labels = options.map(([cell]) => value(cell));
    return options.length < 2 ? [] : [menu(name, labels, labels.indexOf(value(model)), (index) => {
      show(nearest(options[index], model));
      document.querySelector(`nav select[name=${name}]`).focus({ preventScroll: true });
    })];
  });
}

/** Returns what scrolls back to the section in the middle of the window, or to the nearest one that is still there. */
function rememberPlace() {
  const { scrollY, innerHeight } = window;
  const distance = ({ top, bottom }) => Math.max(top - innerHeight / 2, innerHeight / 2 - bottom);
  // A reader at the top of the page stays there.
  const sections = scrollY === 0 ? [] : [...main.querySelectorAll('section')];
  const places = sections.map((section) => ({ id: section.id, box: section.getBoundingClientRect() }))
    .sort((a, b) => distance(a.box) - distance(b.box));
  return () => {
    const place = places.find(({ id }) => document.getElementById(id));
    if (!place) {
      window.scrollTo(0, scrollY);
      return;
    }
    const { top, height } = document.getElementById(place.id).getBoundingClientRect();
    // A section that shrank must not end above the window.
    window.scrollBy(0, top - Math.max(place.box.top, Math.min(place.box.bottom, innerHeight / 2) - height));
  };
}

function show(model) {
  const returnToPlace = rememberPlace();
  main.querySelectorAll('.chart').forEach((host) => echarts.dispose(host));
  main.replaceChildren();
  document.getElementById('selectors').replaceChildren(...selectors(model));
  const flawed = cellsLike(model).filter((cell) => remarks(cell).length > 0);
  if (flawed.length > 0) {
    main.append(element('div', { className: 'warning' }, declinedAlike(flawed).map((cells) =>
      element('div', {}, element('b', {}, codingList(cells)), ` ${remarks(cells[0]).join('; ')}`))));
  }
  FIGURES.flatMap((figures) => figures(model)).forEach((figure) => showFigure(main, figure));
  main.append(numbersSection(model), repeatSection(model));
  returnToPlace();
  const width = main.clientWidth;
  window.onresize = () => main.clientWidth !== width && show(model);
}

/** Opens on the first channel, where the bound applies if anywhere, at the longest messages. */
function opening() {
  const merit = (cell) => [measured(cell), cell.noise === 0, cell.inputs === 'random', -cell.channel, totalBits(cell)];
  const better = (a, b) => merit(a).map((value, i) => value - merit(b)[i]).find((difference) => difference !== 0) > 0;
  return CELLS.reduce((best, cell) => (better(cell, best) ? cell : best));
}

showSummary();
show(opening());
