// The limits of core that the page's fields repeat. docs/limits.md lists them.

/** Of a cell, or of a turn. */
export const HIGHEST_COST = 1_000_000;
export const MOST_PRINTED_MAPS = 200;
