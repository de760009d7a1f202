class Shape {}
const Watched = new Proxy(Shape, {});
class Circle extends Watched {}
for (const value of [new Shape(), new Watched(), new Circle(), {}, 1]) {
  console.log(value instanceof Watched, value instanceof Circle, value instanceof Watched.bind());
}
