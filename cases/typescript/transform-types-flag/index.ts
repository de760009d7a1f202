enum Colour { Red, Green }
class Pixel {
  constructor(public colour: Colour) {}
}
console.log(Colour, new Pixel(Colour.Green));
