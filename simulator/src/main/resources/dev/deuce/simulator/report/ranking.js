// The codings of one setting, best first.

/** The close-up holds the codings whose lag behind the best is at most this many of its half intervals. */
const CLOSE_MARGINS = 40;

/** The ranking needs a trial that did not fail. The close-up also needs an interval wider than 0, and a bound or a rival. */
function rankingFigures(model) {
  const scope = bestFirst(cellsLike(model));
  const ranked = scope.filter((cell) => cell.trials > 0);
  const best = ranked.find(measured);
  if (!best) {
    return [];
  }
  const close = ranked.filter((cell) => measured(cell) && !cell.failsMore
    && Math.abs(cell.mean - best.mean) <= CLOSE_MARGINS * margin(best));
  const bound = boundOf(best);
  const setting = describeSetting(model);
  const all = {
    id: 'ranking', title: 'Ranking', setting, scope, showsFailures: true, layout: (width) => rankingLayout(ranked, width, true),
    note: 'Estimated means with 95% intervals, which can be narrower than the markers. '
      + (bound == null ? 'No bound is drawn: it holds only for random inputs without noise.'
        : 'The lower bound holds for the true mean of every correct coding.' + deadEndNote(best))
      + (best.target == null || targetInView(ranked) ? '' : ` The target of ${best.target} rounds lies far to the right.`)
      + (ranked.some(failed) ? ' No coding stands above one that fails less often, unless chance explains it.' : '')
      + survivorsNote(ranked),
  };
  const closeUp = {
    id: 'close-up', title: 'The best, close up', setting, scope, showsFailures: true,
    layout: (width) => rankingLayout(close, width, false),
    whyAbsent: (cell) => measured(cell) && (cell.failsMore ? 'failing more often' : 'far from the best'),
    note: 'The same estimates on an axis that does not start at 0.'
      + (bound == null ? '' : ' No true mean is below the bound, but an estimate can be by chance.'),
  };
  return close.includes(best) && margin(best) > 0 && (bound != null || close.length > 1) ? [all, closeUp] : [all];
}

const targetInView = (ranked) => ranked[0].target != null && ranked[0].target <= 2 * largest(ranked, (cell) => cell.mean ?? 0);

/** What stands beside a row. Failures come first, since they qualify the mean. */
const rowText = (cell) => [
  failed(cell) && failedText(cell),
  measured(cell) && (failed(cell) ? `(${meanText(cell)})` : meanText(cell)),
  withinError(cell) && 'within error of the bound',
].filter(Boolean).join('\n');

function rankingLayout(ranked, width, fromZero) {
  const [best] = ranked;
  const bound = boundOf(best);
  // On a narrow screen the name and the number go above the row instead of beside it.
  const narrow = width < 560;
  const names = ranked.map((cell) => wrapped(cell.coding, narrow ? width - 190 : 220));
  const means = ranked.map(rowText);
  const tallest = largest([...names, ...means], textHeight);
  const pitch = tallest + (narrow ? 29 : 15);
  const left = narrow ? 30 : largest(names, textWidth) + 20;
  const right = narrow ? 30 : largest(means, textWidth) + 20;
  const row = (i) => (narrow ? i + 1 - 13 / pitch : i + 0.5);
  const extent = ranked.flatMap((cell) => cell.meanCi ?? cell.mean ?? []).concat(bound ?? []);
  if (fromZero && targetInView(ranked)) {
    extent.push(best.target);
  }
  const [low, high] = [fromZero ? 0 : Math.min(...extent), Math.max(...extent)];
  const slack = 0.03 * (high - low);
  const range = horizontalRange(Math.max(0, low - slack), high + slack, width - left - right);
  const rules = best.target == null ? [] : [[best.target, `target ${best.target}`, GREY, [2, 3]]];
  if (bound != null) {
    rules.unshift([bound, `lower bound ${boundText(best)}`, INK, [6, 3]]);
  }
  const labels = (area, pixel) => ranked.flatMap((cell, i) => {
    const y = pixel([0, row(i)])[1];
    const [gap, rise, backgroundColor] = narrow ? [0, 9 + tallest / 2, '#fff'] : [12, 0];
    return [
      segment([area.x, y], [area.x + area.width, y], FAINT),
      { ...caption(names[i], area.x - gap, y - rise, { align: narrow ? 'left' : 'right', backgroundColor }), z2: 9 },
      { ...caption(means[i], area.x + area.width + gap, y - rise,
        { align: narrow ? 'right' : 'left', backgroundColor, fill: failed(cell) ? AMBER : INK }), z2: 9 },
    ];
  });
  const ruleShapes = (area, pixel) => rules
    .map(([value, ...style]) => [pixel([value, 0])[0], ...style])
    .filter(([x]) => x >= area.x && x <= area.x + area.width + 0.5)
    .sort(([x1], [x2]) => x2 - x1)
    .flatMap(([x, text, colour, lineDash], i) => {
      // The rule further right is the shorter, so that neither crosses the other's label.
      const y = area.y - 10 - 16 * i;
      const start = Math.min(x + 4, width - textWidth(text) - 2);
      return [
        segment([x, y + (start < x ? 7 : -6)], [x, area.y + area.height], colour, { lineDash }),
        caption(text, start, y, { fill: colour }),
      ];
    });
  return {
    height: 40 + pitch * ranked.length + 48,
    cells: ranked,
    grid: { left, right, top: 40, height: pitch * ranked.length },
    xAxis: axis(ranked.some(failed) ? 'mean rounds of the trials that did not fail' : 'mean rounds', 28, { ...range, splitLine: { show: false } }),
    yAxis: { type: 'value', show: false, inverse: true, min: 0, max: ranked.length },
    series: [
      drawing(0, (area, pixel) => [...ruleShapes(area, pixel), ...labels(area, pixel)]),
      rings(0, ranked.flatMap((cell, i) => (measured(cell) && failed(cell) ? [[cell.mean, row(i)]] : []))),
      ...ranked.flatMap((cell, i) => (!measured(cell) ? [] : [
        errorBars(cell.coding, 0, cell.meanCi ? [[cell.meanCi[0], row(i), cell.meanCi[1], row(i)]] : []),
        markers(cell.coding, 0, [{ value: [cell.mean, row(i)], tip: cellTip(cell, meanTip(cell)) }], { symbolSize: 11 }),
      ])),
    ],
  };
}
