export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs pieces of work one after another, in the order they were given. */
export function takingTurns(): InTurn {
  let lastTurn: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = lastTurn.then(work);
    // The caller gets the failure. The next turn goes ahead regardless.
    lastTurn = turn.catch(() => {});
    return turn;
  };
}
