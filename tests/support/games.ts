/** A deal that tests know, and games on it. */
export const DEAL = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };

/** The solved scores of that deal and of the one in `cardwords.ts`, which save the server solving. */
export const TARGETS = {
  decks: { perfect: 672, everyday: 586 },
  run: {},
  cardwords: { perfect: 584, everyday: 476 },
};

export const round = (words) => ({ type: "round", words: words.split(" ") });
export const market = (swaps = "") => ({
  type: "market",
  ms: 9000,
  swaps: swaps ? swaps.split(" ").map(([out, bought]) => ({ out, in: bought })) : [],
});
export const thrice = (words) => [round(words), market(), round(words), market(), round(words)];

/** By their scores. */
export const GAME = {
  57: thrice("FUR LIP OVA"),
  474: thrice("EXPLICIT FURS OVA"),
  554: [
    round("EXPLICIT FURS OVA"),
    market("SJ AE LB"),
    round("OBJECTIVE FUR PIX"),
    market(),
    round("OBJECTIVE FUR PIX"),
  ],
};
