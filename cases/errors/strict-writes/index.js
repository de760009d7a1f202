'use strict';

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

class Circle {
  get area() { return 1; }
}
const circle = new Circle();
const frozen = Object.freeze({ size: 1 });
attempt(() => { frozen.size = 2; });
attempt(() => { frozen.extra = 2; });
attempt(() => delete frozen.size);
attempt(() => { circle.area = 2; });
attempt(() => { 'text'.flag = true; });
attempt(() => { Object.freeze([1])[0] = 2; });
