import path = require('node:path');
enum Flag { None, Read = 1 << 0, Write = Read << 1, Both = Read | Write, Next, Name = 'name' }
namespace Shapes.Round {
  export const pi = 3;
  export let count = 0;
  export function area(r: number) { count++; return pi * r * r; }
}
namespace Shapes {
  export class Base { constructor(readonly id: string) {} }
  export class Disc extends Base {
    double = this.id + this.id;
    constructor(private r: number = 2) { super('disc'); }
  }
  export enum Kind { Flat = 4, Deep }
}
console.log(Flag, Shapes.Round.area(<number>2), Shapes.Round.count, new Shapes.Disc(), Shapes.Kind);
console.log(path.extname('a.ts'), process.features.typescript);
export = Shapes;
