// What is true of a crane's ropes, in whole thousandths of an inch. It uses none of the product's code.

export interface Rope {
  crane: string;
  /** A day's number. Null for the rope that the crane was registered with. */
  fittedOn: number | null;
  size: number | null;
  isVoid?: boolean;
  /** The rope that the office said this one is. */
  sameAs?: string;
}

export interface Measured {
  crane: string;
  /** The rope that the inspector's tablet had on the hoist. */
  rope: string;
  day: number;
  /** Null if it could not be measured. */
  value: number | null;
  /** Of the first form, which an amendment keeps. */
  order: number;
  isAmended?: boolean;
}

export class RopeModel {
  readonly ropes = new Map<string, Rope>();
  readonly readings = new Map<string, Measured>();
  leastPercent = 95;
  isMerged = false;

  /** Oldest first. Each has the ids that it goes by. */
  private timeline(crane: string) {
    const alive = [...this.ropes].filter(
      ([, rope]) => (this.isMerged || rope.crane === crane) && !rope.isVoid,
    );
    const dayOf = ([id, rope]: [string, Rope]) => {
      const linked = alive.filter(
        ([otherId, other]) => otherId === rope.sameAs || other.sameAs === id,
      );
      return Math.max(rope.fittedOn ?? -1, ...linked.map(([, other]) => other.fittedOn ?? -1));
    };
    return [...Map.groupBy(alive, dayOf)]
      .sort(([left], [right]) => left - right)
      .map(([day, entries]) => {
        const sized = entries.map(([, rope]) => rope).filter(({ size }) => size !== null);
        const trusted = sized.some(({ sameAs }) => !sameAs)
          ? sized.filter(({ sameAs }) => !sameAs)
          : sized;
        const size = trusted.length > 0 ? Math.max(...trusted.map((rope) => rope.size!)) : null;
        return { day, size, ids: entries.map(([id]) => id) };
      });
  }

  verdicts(crane: string) {
    const timeline = this.timeline(crane);
    const standing = [...this.readings]
      .filter(
        ([, one]) => (this.isMerged || one.crane === crane) && !one.isAmended && one.value !== null,
      )
      .sort(([, left], [, right]) => left.day - right.day || left.order - right.order)
      .map(([form, { rope, day, value }]) => {
        const named = timeline.findIndex(({ ids }) => ids.includes(rope));
        const byDate = timeline.findLastIndex((one) =>
          named < 0 ? one.day <= day : one.day < day,
        );
        return { form, value: value!, place: Math.max(named, byDate) };
      });

    const judged = standing.map(({ form, value, place }) => {
      const baseline = timeline[place].size ?? standing.find((one) => one.place === place)!.value;
      return { form, baseline, place, fails: value * 100 < baseline * this.leastPercent };
    });
    const latest = judged.findLast(({ place }) => place === timeline.length - 1);
    return { judged, failingForm: latest?.fails ? latest.form : null };
  }
}
