class Shape {
  constructor() {
    this.measure();
  }
  static create() {
    return new Shape();
  }
  measure() {
    return this.area;
  }
  get area() {
    [1].forEach(() => console.log(new Error('here').stack));
  }
}
Error.stackTraceLimit = 7;
Shape.create();
