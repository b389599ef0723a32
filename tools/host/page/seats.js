// Which player each gamepad is. A gamepad keeps its seat whatever the others do, and gets
// it back if it is unplugged and returns.

/** @typedef {{ index: number, id: string }} Plug the browser's number for a gamepad, and its model */
/** @typedef {Plug & { seat: number, present: boolean }} Claim */

export class Seats {
  /** @type {Claim[]} */
  #claims = [];

  /** @param {number} players */
  constructor(players) {
    this.players = players;
  }

  /**
   * @param {Plug[]} plugs every gamepad that is here now
   * @returns {number[]} the seat of each
   */
  assign(plugs) {
    /** @type {(a: Plug, b: Plug) => boolean} */
    const same = (a, b) => a.index === b.index && a.id === b.id;
    /** @param {Plug} plug */
    const claimOf = (plug) => this.#claims.find((claim) => same(claim, plug));

    for (const claim of this.#claims) claim.present = plugs.some((plug) => same(claim, plug));
    const arrivals = plugs.filter((plug) => !claimOf(plug));
    arrivals.forEach(({ index, id }, order) => {
      const vacated = this.#vacated(id);
      if (vacated) return void Object.assign(vacated, { index, id, present: true });
      this.#claims.push({ index, id, seat: this.#newSeat(arrivals.length - order), present: true });
    });
    return plugs.map((plug) => claimOf(plug)?.seat ?? 0);
  }

  /** @param {number} seat */
  #padsAt(seat) {
    return this.#claims.filter((claim) => claim.present && claim.seat === seat).length;
  }

  /**
   * The claim of a gamepad that has left: one of this model, or any whose player now has none.
   * @param {string} id
   */
  #vacated(id) {
    const absent = this.#claims.filter(({ present }) => !present);
    return (
      absent.find((claim) => claim.id === id) ?? absent.find(({ seat }) => !this.#padsAt(seat))
    );
  }

  /**
   * Gamepads take the last free seats, which leaves the first for the keyboard. Spare ones go
   * round again, so a lone player may pick up any.
   * @param {number} waiting how many have yet to sit, this one included
   */
  #newSeat(waiting) {
    const counts = Array.from({ length: this.players }, (_, seat) => this.#padsAt(seat));
    const free = [...counts.keys()].filter((seat) => !counts[seat]);
    return free[Math.max(0, free.length - waiting)] ?? counts.indexOf(Math.min(...counts));
  }
}
