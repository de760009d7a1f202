enum Colour {
  Red,
}
console.log(Colour[0]);
