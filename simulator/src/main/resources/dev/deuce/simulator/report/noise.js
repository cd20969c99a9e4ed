// The figures against noise.

const FAILURES = {
  name: 'share of trials that failed',
  has: (cell) => cell.trials > 0,
  scale: linearScale,
  estimate: (cell) => cell.failures / cell.trials,
  interval: (cell) => cell.failureRateCi,
  tip: (cell) => [`failure rate ${rate(cell, FAILURES.estimate(cell))}, 95% interval ${rateInterval(cell)}`],
};

const noFailure = (cell) => cell.failures === 0;

/** A rate of 0 has no logarithm, so the upper end of its interval stands for it. */
const LOG_FAILURES = {
  ...FAILURES,
  scale: logScale,
  estimate: (cell) => (noFailure(cell) ? cell.failureRateCi[1] : FAILURES.estimate(cell)),
  interval: (cell) => (noFailure(cell) ? null : cell.failureRateCi),
  hollow: noFailure,
  upperLimit: noFailure,
  keys: (shown) => [shown.some(noFailure) && { text: 'arrow: no failure seen, upper limit' }],
};

const estimateText = `estimate at a failure rate of ${DATA.estimateFailureRate}`;

const NOISY_ROUNDS = {
  name: 'mean rounds',
  has: measured,
  scale: linearScale,
  estimate: (cell) => cell.mean,
  interval: (cell) => cell.meanCi,
  bound: (cell) => cell.estimatedRounds ?? null,
  linked: builtForItsNoise,
  hollow: (cell) => cell.failureRateCi[0] > DATA.estimateFailureRate,
  tip: (cell) => [meanTip(cell), ...(cell.estimatedRounds == null ? [] : [`${estimateText}: ${cell.estimatedRounds} rounds`])],
};

const BIT_ERRORS = {
  name: 'share of bits that were wrong',
  has: (cell) => cell.bitErrorRate > 0,
  scale: logScale,
  estimate: (cell) => cell.bitErrorRate,
  interval: () => null,
  tip: (cell) => [`bit error rate ${bitErrorText(cell)}: ${counted(cell.wrongBits, 'wrong bit')}`],
};

function builtForItsNoise({ coding, noise, noiseLabel }) {
  const spec = /^resilient(?::noise=(.+))?$/.exec(coding);
  return spec != null && noise > 0 && (spec[1] == null || (noiseLabel == null && Number(spec[1]) === noise));
}

/** Lines join the cells whose rate is above 0 and that are `joinable`. */
function noiseAxis({ cells, name, value }, joinable) {
  const [least, most] = extremes(cells.filter((cell) => value(cell) > 0).map((cell) => Math.log10(value(cell))));
  // A rate of 0 has no place on a logarithmic axis, so it stands apart on the left.
  const apart = least - ((most - least) / 4 || 1);
  return {
    name: `${name} (log scale)`, label: (cell) => String(value(cell)),
    joined: (cell) => value(cell) > 0 && joinable(cell),
    place: (cell) => (value(cell) > 0 ? Math.log10(value(cell)) : apart),
  };
}

function failureFigure(series) {
  // A line to a rate of 0, or to its upper limit, would have a slope that means nothing.
  const x = noiseAxis(series, (cell) => !noFailure(cell));
  return {
    id: 'noise', title: 'Failure rate against noise', has: FAILURES.has, showsFailures: true, menus: SCALES,
    note: 'Estimated shares of all trials; the intervals are Clopper-Pearson. On the logarithmic scale a cell without '
      + 'failures is a hollow marker with an arrow, at the upper end of its interval.' + SIDEWAYS,
    layout: (width, choices, legendFor) =>
      curvesLayout(width, [{ cells: series.cells }], x, choices.Scale === 'linear' ? FAILURES : LOG_FAILURES, legendFor),
  };
}

function bitErrorFigure(series) {
  return {
    id: 'bit-errors', title: 'Bit error rate against noise', has: BIT_ERRORS.has, showsFailures: true,
    why: (cell) => cell.trials > 0 && (cell.bitErrorRate === 0 ? 'no wrong bit seen' : 'no best guesses'),
    note: 'Estimated shares of the bits in the players\' best guesses, failed trials included. Wrong bits come a message at a '
      + 'time, so a point is at least as uncertain as its failure rate. Codings are shifted a little sideways.',
    layout: (width, _, legendFor) =>
      curvesLayout(width, [{ cells: series.cells }], noiseAxis(series, () => true), BIT_ERRORS, legendFor),
  };
}

function noisyRoundsFigure(series) {
  const { cells } = series;
  const estimated = cells.some((cell) => cell.estimatedRounds != null);
  const keys = (shown) => [
    distinct(shown.filter(builtForItsNoise), DIMENSIONS.noise).length > 1 && { line: SOLID, text: 'resilient, built for the noise that it meets' },
    estimated && { line: DASHED, text: `${estimateText}, not a bound` },
    shown.some(NOISY_ROUNDS.hollow) && { text: `hollow: failure rate above ${DATA.estimateFailureRate}` },
  ];
  return {
    id: 'noisy-rounds', title: 'Rounds against noise', has: measured,
    note: `Mean rounds of the trials that succeeded. A marker is hollow where the whole interval of its failure rate is above ${DATA.estimateFailureRate}.`
      + (estimated ? ' The dashed line is the normal approximation for the best blind code found, which is safe under any noise.' : '')
      + SIDEWAYS,
    layout: (width, _, legendFor) =>
      curvesLayout(width, [{ cells }], noiseAxis(series, () => false), { ...NOISY_ROUNDS, keys }, legendFor),
  };
}

/** Each appears if it has a cell with some noise. */
function noiseFigures(model) {
  const scope = cellsLike(model, 'noise');
  return noiseSeries(scope, model).flatMap((series, index) =>
    [failureFigure(series), bitErrorFigure(series), noisyRoundsFigure(series)]
      .filter((figure) => series.cells.some((cell) => figure.has(cell) && cell.noise > 0))
      .map((figure) => ({
        ...figure, scope, id: figure.id + (index > 0 ? `-${index + 1}` : ''),
        whyAbsent: (cell) => (series.cells.includes(cell) ? figure.why?.(cell) : 'a noise that is not on this axis'),
        setting: [describeSetting(model, 'noise'), ...series.fixed].join(' \u00b7 '),
      })));
}
