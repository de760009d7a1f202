interface Unused {
  field: string;
}
function make<T>(text: string, extra?: T): Error { return new Error(text as string); }
console.log(make.toString());
console.log(make<number>('here').stack!.split('\n').slice(0, 3).join('\n'));
