// Numbers and names as text. Names come from users, so they reach the page only as text nodes.

const FONT_FAMILY = 'Helvetica, Arial, sans-serif';
const FONT_SIZE = 13;
const LINE_HEIGHT = 15;

/** Spells out the characters that XML forbids, and those that are invisible or reorder their neighbours. */
function printable(text) {
  const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu;
  return text.replace(unprintable, (c) => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Puts right-to-left text in a bidirectional isolate, or it would reverse the arrows, lists and numbers around it. */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** Makes an element. Children that are strings become text nodes; empty ones are left out. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  children.flat().filter(Boolean).forEach((child) => made.append(child));
  return made;
}

const minus = (text) => text.replace(/^-/, '\u2212');
const significant = (value, digits = 4) => minus(String(Number(value.toPrecision(digits))));
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Rounds the shortest decimal form of a value, as the terminal does. A bound takes the mode that keeps it a bound, unless
 * it is a round number but for its margin for the error of doubles.
 */
function decimal(value, places, mode = 'halfEven') {
  const round = Math.abs(Number(value.toFixed(places)) - value) <= 1e-11 * Math.max(1, Math.abs(value));
  const roundingMode = round ? 'halfEven' : mode;
  return minus(new Intl.NumberFormat('en-US', {
    minimumFractionDigits: places, maximumFractionDigits: places, roundingMode, useGrouping: false, signDisplay: 'negative',
  }).format(String(value)));
}

const textWidth = (text) => echarts.format.getTextRect(text, `${FONT_SIZE}px ${FONT_FAMILY}`).width;
const textHeight = (text) => text.split('\n').length * LINE_HEIGHT;
const largest = (items, size) => items.reduce((most, item) => Math.max(most, size(item)), 0);

/** Breaks a text into lines, after punctuation where it can. No name is shortened, since two might then look alike. */
function wrapped(text, width) {
  const letters = (word) => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const pieces = text.split(/(?<=[-_:,/ ])/).flatMap((word) => (textWidth(word) > width ? letters(word) : word));
  const lines = [''];
  for (const piece of pieces) {
    if (lines.at(-1) && textWidth(lines.at(-1) + piece) > width) {
      // Each line is drawn by itself, so an isolate that the break cuts must be closed and opened again.
      const cut = /\u2068[^\u2069]*$/.test(lines.at(-1));
      lines.push(lines.pop() + (cut ? '\u2069' : ''), cut ? '\u2068' : '');
    }
    lines[lines.length - 1] += piece;
  }
  return lines.join('\n');
}

/** A labelled menu that reports the index chosen. */
function menu(label, options, chosen, onChoice) {
  const select = element('select', { name: label }, options.map((option) => element('option', {}, option)));
  select.selectedIndex = chosen;
  select.onchange = () => onChoice(select.selectedIndex);
  return element('label', {}, label, select);
}
