/** Gives each distinct string a number, in the order in which they are met. */
export class Numbering extends Map<string, number> {
  numberOf(name: string): number {
    return this.get(name) ?? this.set(name, this.size).size - 1;
  }
}
