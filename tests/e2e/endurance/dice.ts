/** Random choices that repeat for a seed. */
export function diceFor(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  const share = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { share, pick: (choices) => choices[Math.floor(share() * choices.length)] };
}
