// The board that a player last had in this browser: its address, and the steps that Undo can take back.

export class Memory {
  /** `player` keeps apart the people who share a browser. */
  constructor(player) {
    this.key = `scrabble-board:${player}`;
  }

  /** Storage may be switched off or full. The address still holds the position, so neither is worth an alarm. */
  recall() {
    try {
      return JSON.parse(localStorage.getItem(this.key)) ?? {};
    } catch {
      return {};
    }
  }

  keep(search, past) {
    try {
      localStorage.setItem(this.key, JSON.stringify({ search, past }));
    } catch (error) {
      console.warn(error);
    }
  }
}
